#pragma once

#include "app/studio/editor/tools/tool.h"

namespace kz {

/// Stands in for the current tool while the session holds a clipping, which a click puts down. With Shift it
/// is still held afterwards.
class PasteTool : public Tool {
public:
    using Tool::Tool;

    void press(const Pointer& pointer) override;
    bool dismiss() override;
    Preview preview(const Pointer& pointer) const override;

private:
    Cell cornerAt(const Pointer& pointer) const;
};

} // namespace kz
