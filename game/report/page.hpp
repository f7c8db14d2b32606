// Lays the measurements out as one web page.
#pragma once

#include "game/report/measurements.hpp"

namespace lightwalk {

/// A page that needs no other file. Its fixed prose and style come from the data folder's report/.
std::string report_page(const Measurements& measurements, const Path& data_folder);

}  // namespace lightwalk
