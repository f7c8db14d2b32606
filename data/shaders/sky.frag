// The sky above the horizon. Below it the picture is already cleared to the horizon's colour.
uniform vec3 zenith;
uniform vec3 horizon;

in vec3 ray;
out vec4 pixel;

void main() {
  float lowness = 1.0 - normalize(ray).y;
  pixel = vec4(mix(zenith, horizon, lowness * lowness * lowness), 1);
}
