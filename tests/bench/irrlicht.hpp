// Irrlicht's headers, in a form that C++20 accepts.
#pragma once

// Irrlicht's XML reader is not valid C++20, so its headers are skipped and its names declared.
#define __IRR_XML_H_INCLUDED__       // NOLINT(bugprone-reserved-identifier)
#define __I_XML_READER_H_INCLUDED__  // NOLINT(bugprone-reserved-identifier)
namespace irr {
class IReferenceCounted;
namespace io {
template <class Character, class Base>
class IIrrXMLReader;
using IXMLReader = IIrrXMLReader<wchar_t, IReferenceCounted>;
using IXMLReaderUTF8 = IIrrXMLReader<char, IReferenceCounted>;
}  // namespace io
}  // namespace irr
#include <irrlicht/irrlicht.h>
