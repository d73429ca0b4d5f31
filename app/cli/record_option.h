#pragma once

#include "engine/record/recorder.h"

namespace kz::cli {

/// Opens the file that --record names, and reports a failure to do so. A file that is already there
/// is renamed, so that restarting a server loses nothing.
bool startRecording(record::Recorder& recorder, const QString& path);

} // namespace kz::cli
