// Asks the system whether a window can be opened.
#pragma once

namespace lightwalk {

/// Throws an Error unless there is a display with OpenGL. SFML would abort the process instead.
void require_display();

}  // namespace lightwalk
