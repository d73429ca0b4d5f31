#include "app/studio/files/file_messages.h"

#include "app/studio/files/file_dialogs.h"

namespace kz {

void FileMessages::say(Severity severity, const QString& message, const std::vector<Banner::Button>& buttons)
{
    m_said = message;
    m_banner->showMessage(severity, message, buttons);
}

void FileMessages::report(const QString& lead, const QString& fileName, const Problems& problems,
                          std::vector<Banner::Button> buttons)
{
    constexpr int longestShown = 400;
    if (problems.empty())
        return;
    const Problem& gravest = *std::ranges::max_element(problems, {}, &Problem::severity);
    QString message = lead + (gravest.line > 0 ? QString(". Line %1: ").arg(gravest.line) : ": ") +
                      gravest.message.left(longestShown);
    if (problems.size() > 1) {
        message += QString(" (and %1 more)").arg(problems.size() - 1);
        buttons.push_back({"Show All", [this, fileName, problems] {
                               showProblems(m_banner->window(), fileName, problems);
                           }});
    }
    say(gravest.severity, message, buttons);
}

void FileMessages::dismiss()
{
    if (m_banner->text() == m_said)
        m_banner->dismiss();
}

} // namespace kz
