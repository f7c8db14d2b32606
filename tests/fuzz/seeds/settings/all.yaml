volume: 0.5
quality: Medium
fullscreen: yes
field_of_view: 75
ui_scale: 1.5
mouse_sensitivity: 2
stick_sensitivity: .5
dead_zone: 0.1
invert_look: true
keys: [{usual: w, now: z}, {usual: z, now: w}, {usual: space, now: mouse_middle}]
