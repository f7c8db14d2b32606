// A day's sky: its gradient, and clouds whose thin parts and whose sides towards the light shine.
#include "clouds.glsl"

in vec3 clear_color;
in vec3 lit_cloud;
in vec3 uv_and_edge;
flat in vec2 lightward;

out vec4 pixel;

void main() {
  vec3 color = clear_color;
#if CLOUDS
  vec3 cloud = texture(cloud_map, uv_and_edge.xy).rgb;
  float thickness = cloud.r - uv_and_edge.z;
  float light = clamp(1.0 - 1.3 * thickness - 1.1 * dot(cloud.gb - 0.5, lightward), 0.0, 1.0);
  vec3 shaded = 0.5 * clear_color + 0.4 * lit_cloud;
  color = mix(color, mix(shaded, lit_cloud, light), 0.9 * cloud_cover(cloud.r, uv_and_edge.z));
#endif
  pixel = vec4(color, 1);
}
