// What the water's vertex stage hands on. Uniforms go this way too: see surface_inputs.glsl.
const int glinting_lamps = 3;

// Four trains of ripples cross the lake. These are the x and z of their directions.
const vec4 train_x = vec4(0.94, 0.26, -0.6, 0.71);
const vec4 train_z = vec4(0.34, 0.97, 0.8, -0.71);

BETWEEN_STAGES Varyings {
  vec3 position;  // Relative to the eye.
  vec4 phases;    // Of each train, in turns.
  vec4 slopes;    // The steepest slope of each train.
  vec4 shore;     // Depth / clarity, metres from the shore, the skyline's sine, and 1 − fog.
  vec3 body;      // The colour of the water itself.
  vec3 mirrored_sky;
  vec3 mirrored_hills;
  vec4 foam;      // Its colour and opacity.
  vec3 to_lamps[glinting_lamps];
  flat vec3 lamp_colors[glinting_lamps];
  flat vec3 sun_direction;
  flat vec3 sun_glint;
};
