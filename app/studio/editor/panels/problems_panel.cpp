#include "app/studio/editor/panels/problems_panel.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/theme.h"
#include "engine/world/checks.h"

#include <QRegularExpression>
#include <QtConcurrentRun>

namespace kz {

ProblemsPanel::ProblemsPanel(EditSession& session) : m_session(session)
{
    setAccessibleName("Problems");
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrap(true);
    setSpacing(2);
    setIconSize({16, 16});
    setMinimumHeight(40);
    const auto follow = [this](QListWidgetItem* chosen) { goTo(row(chosen)); };
    connect(this, &QListWidget::itemClicked, this, follow);
    connect(this, &QListWidget::itemActivated, this, follow);
    connect(&m_watcher, &QFutureWatcher<Problems>::finished, this, [this] {
        m_checking = false;
        if (std::exchange(m_problems, m_watcher.result()) != m_watcher.result() || count() == 0) {
            fill();
            emit problemsChanged();
        }
        check();
    });
    connect(&session.document(), &WorldDocument::changed, this, &ProblemsPanel::check);
    check();
}

bool ProblemsPanel::isCurrent() const
{
    return !m_checking && m_checked == m_session.document().sharedWorld();
}

void ProblemsPanel::check()
{
    // One check at a time: the edits made meanwhile are checked together.
    if (m_checking || isCurrent())
        return;
    m_checking = true;
    m_checked = m_session.document().sharedWorld();
    m_watcher.setFuture(QtConcurrent::run([world = m_checked] { return checkWorld(*world); }));
}

void ProblemsPanel::fill()
{
    setRowCount(this, std::max(1, static_cast<int>(m_problems.size())));
    const auto setRow = [this](int index, const QString& text, const QString& icon, const QColor& colour) {
        item(index)->setText(text);
        item(index)->setToolTip(plainToolTip(text));
        item(index)->setIcon(themedIcon(icon, colour));
        item(index)->setData(Qt::AccessibleDescriptionRole, icon);
    };
    if (m_problems.empty())
        setRow(0, "No problems. Any that arise appear here as you draw.", "good", currentTheme().good);
    for (int index = 0; index < std::ssize(m_problems); ++index) {
        const Problem& problem = m_problems[index];
        setRow(index, problem.message, nameOf(problem.severity), currentTheme().colourOf(problem.severity));
    }
}

void ProblemsPanel::goToNext()
{
    setCurrentRow(count() == 0 ? 0 : (currentRow() + 1) % count());
    goTo(currentRow());
}

void ProblemsPanel::goTo(int index)
{
    if (index < 0 || index >= std::ssize(m_problems))
        return;
    const Problem& problem = m_problems[index];
    const World& world = m_session.world();
    static const QRegularExpression part(R"((spawn|portal|mob)\[(\d+)\])");
    const QRegularExpressionMatch match = part.match(problem.key);
    const int number = match.captured(2).toInt();
    if (match.captured(1) == "mob" && number < std::ssize(world.mobs))
        m_session.setThing({ThingKind::Mob, number});
    if (!problem.level || *problem.level >= std::ssize(world.levels))
        return;
    m_session.setLevel(*problem.level);
    if (match.hasMatch() && match.captured(1) != "mob") {
        m_session.setTool(ToolKind::Objects);
        m_session.setObject(ObjectRef{
            match.captured(1) == "spawn" ? ObjectRef::Kind::Spawn : ObjectRef::Kind::Portal, number});
    }
    if (problem.cell)
        m_session.reveal(*problem.level, *problem.cell);
}

void ProblemsPanel::changeEvent(QEvent* event)
{
    QListWidget::changeEvent(event);
    if (isThemeChange(event) && count() > 0)
        fill();
}

} // namespace kz
