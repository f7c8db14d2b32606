// Three swaying tongues of flame in the light's colour, hotter inside, with premultiplied alpha.
in vec3 place;
flat in vec3 color;

out vec4 pixel;

// Positive inside a tongue. The clock is in radians, and only whole multiples of it are used.
float tongue(float lean, float height, float phase) {
  float clock = place.z + phase;
  float flicker = 0.88 + 0.07 * sin(7.0 * clock) + 0.05 * sin(11.0 * clock);
  float up = (0.5 + 0.5 * place.y) / (height * flicker);
  float sway = up * (lean + 0.13 * sin(7.0 * up - 9.0 * clock) + 0.08 * sin(3.0 * clock));
  float width = 1.55 * sqrt(max(up, 0.0)) * (1.0 - up);
  return width * (0.35 + 0.65 * height) - abs(place.x - sway - 0.4 * lean) * 1.15;
}

void main() {
  float heat = max(tongue(0.0, 1.0, 0.0), max(tongue(-0.45, 0.68, 2.0), tongue(0.45, 0.58, 4.1)));
  float cover = smoothstep(0.0, 0.09, heat);
  vec3 hot = mix(color * color, sqrt(color), smoothstep(0.08, 0.3, heat));
  hot = mix(hot, vec3(1, 1, 0.9), 0.85 * smoothstep(0.3, 0.5, heat));
  pixel = vec4(hot, 0.85) * cover;
}
