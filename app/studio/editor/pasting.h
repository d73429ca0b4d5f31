#pragma once

#include <cstdint>

class QWidget;

namespace kz {

class EditSession;

enum class PasteAs : uint8_t { Stamp, Levels };
enum class AskLegend : uint8_t { IfUnclear, Always };

/// Takes what the Studio copied, or any map that could be opened, from the clipboard.
void paste(EditSession& session, QWidget* parent, PasteAs target, AskLegend ask = AskLegend::IfUnclear);

} // namespace kz
