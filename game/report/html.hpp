// Pieces of a web page. Text becomes markup only by being escaped.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "engine/core/files.hpp"
#include "engine/core/image.hpp"

namespace lightwalk {

/// Finished HTML or SVG, as opposed to text.
struct Html {
  std::string markup;

  Html& operator+=(const Html& more) {
    markup += more.markup;
    return *this;
  }
};

/// Text that shows as it is, between tags or within an attribute's quotes.
Html escaped(std::string_view text);

/// A picture that is part of the page, with a title and a line below that.
Html figure(const Image& image, std::string_view title, std::string_view note);

/// A table's rows of text. The first holds the headings.
using Rows = std::vector<std::vector<std::string>>;
Html table(const Rows& rows);

/// What takes the place of each `{{name}}` in a template.
using Slots = std::map<std::string, Html, std::less<>>;

/// A template file with its slots filled. Throws an Error for a name that `slots` lacks.
std::string filled_template(const Path& file, const Slots& slots);

/// Bytes in the Base64 of RFC 4648.
std::string base64(std::string_view bytes);

/// A whole number with commas between its thousands.
std::string with_commas(size_t number);

}  // namespace lightwalk
