#pragma once

#include "app/studio/widgets/banner.h"

namespace kz {

/// What is said about files, in a banner that other parts of the window use too.
class FileMessages {
public:
    explicit FileMessages(Banner* banner) : m_banner(banner) {}

    void say(Severity severity, const QString& message, const std::vector<Banner::Button>& buttons = {});
    /// Says the gravest of the problems after `lead`, and offers the rest.
    void report(const QString& lead, const QString& fileName, const Problems& problems,
                std::vector<Banner::Button> buttons = {});
    /// Dismisses the banner, unless it now shows another part's message.
    void dismiss();

private:
    Banner* m_banner;
    QString m_said;
};

} // namespace kz
