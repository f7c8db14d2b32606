// Escapes text, embeds pictures and fills templates.
#include "game/report/html.hpp"

#include "engine/assets/images.hpp"
#include "engine/core/error.hpp"

namespace lightwalk {

Html escaped(std::string_view text) {
  constexpr std::string_view special = "&<>\"'";
  Html html;
  for (const char letter : text) {
    const bool is_special = special.find(letter) != std::string_view::npos;
    html.markup += is_special ? fmt::format("&#{};", int(letter)) : std::string(1, letter);
  }
  return html;
}

Html figure(const Image& image, std::string_view title, std::string_view note) {
  return {fmt::format(
      "<figure><img width='{0}' height='{1}' alt='{2}: {3}' src='data:image/png;base64,{4}'>"
      "<figcaption><b>{2}</b>{3}</figcaption></figure>\n",
      image.width, image.height, escaped(title).markup, escaped(note).markup,
      base64(png_bytes(image)))};
}

Html table(const Rows& rows) {
  Html html{"<div class='table'><table>\n"};
  for (const std::vector<std::string>& row : rows) {
    const char* tag = &row == &rows.front() ? "th" : "td";
    html += {"<tr>"};
    for (const std::string& cell : row) {
      html += {fmt::format("<{0}>{1}</{0}>", tag, escaped(cell).markup)};
    }
    html += {"</tr>\n"};
  }
  return html += {"</table></div>"};
}

std::string filled_template(const Path& file, const Slots& slots) {
  const std::string text = read_file(file);
  std::string page;
  size_t done = 0;
  for (size_t open = text.find("{{"); open != std::string::npos; open = text.find("{{", done)) {
    const size_t close = text.find("}}", open);
    const std::string name = text.substr(open + 2, close - open - 2);
    const auto slot = slots.find(name);
    if (slot == slots.end()) {
      throw Error({file}, fmt::format("nothing fills the slot '{:.40}'; take it out", name));
    }
    page.append(text, done, open - done).append(slot->second.markup);
    done = close + 2;
  }
  return page.append(text, done);
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (size_t start = 0; start < bytes.size(); start += 3) {
    const std::string_view group = bytes.substr(start, 3);
    uint32_t bits = 0;
    for (size_t i = 0; i < group.size(); ++i) bits |= uint8_t(group[i]) << (16 - 8 * i);
    for (size_t i = 0; i < 4; ++i) {
      text += i <= group.size() ? digits[(bits >> (18 - 6 * i)) % 64] : '=';
    }
  }
  return text;
}

std::string with_commas(size_t number) {
  if (number < 1000) return std::to_string(number);
  return fmt::format("{},{:03}", with_commas(number / 1000), number % 1000);
}

}  // namespace lightwalk
