// A corner of the dome of a day's sky. All that varies slowly is worked out here.
#include "sky_color.glsl"
#include "clouds.glsl"

layout(location = 0) in vec3 direction;

uniform mat4 clip_from_relative;
uniform SkyColors sky;
uniform vec3 cloud_color;

out vec3 clear_color;
out vec3 lit_cloud;
out vec3 uv_and_edge;
flat out vec2 lightward;

void main() {
  gl_Position = clip_from_relative * vec4(on_layer(direction), 0);
  // The lowest ring meets the colour to which the picture is cleared.
  clear_color = direction.y < -0.2 ? sky.horizon : sky_color(sky, direction);
  float facing = 0.5 + 0.5 * dot(direction, to_light);
  lit_cloud = mix(clear_color, cloud_color, 0.6 + 0.4 * facing) * (1.0 + 0.15 * pow(facing, 8.0));
  uv_and_edge = vec3(cloud_uv(direction), cloud_edge_towards(direction));
  lightward = to_light.xz;
}
