#pragma once

class QStyle;

namespace kz {

/// Fusion, with what a style sheet cannot change. The caller owns it.
QStyle* makeStudioStyle();

} // namespace kz
