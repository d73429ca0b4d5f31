#include "app/studio/editor/panels/problems_panel.h"

#include "app/studio/editor/model/edit_session.h"
#include "app/studio/editor/model/problem_words.h"
#include "app/studio/editor/model/quick_fixes.h"
#include "app/studio/editor/panels/panel_parts.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/theme.h"
#include "engine/world/checks.h"
#include "engine/world/words.h"

#include <QtConcurrentRun>
#include <QtWidgets>

namespace kz {
namespace {

constexpr int problemRole = Qt::UserRole;
constexpr int buttonSizeRole = Qt::UserRole + 1;

/// Errors and warnings, which are listed before the notes.
size_t countFaults(const Problems& problems)
{
    return problems.size() - std::ranges::count(problems, Severity::Note, &Problem::severity);
}

/// Keeps a row's words clear of its button.
class ProblemDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QSize words = QStyledItemDelegate::sizeHint(narrowed(option, index), index);
        return {0, std::max(words.height(), index.data(buttonSizeRole).toSize().height())};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, narrowed(option, index), index);
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex&) const override
    {
        editor->setGeometry(option.rect);
    }

private:
    static QStyleOptionViewItem narrowed(QStyleOptionViewItem option, const QModelIndex& index)
    {
        option.rect.adjust(0, 0, -index.data(buttonSizeRole).toSize().width() - 6, 0);
        return option;
    }
};

} // namespace

ProblemsPanel::ProblemsPanel(EditSession& session)
    : m_session(session)
    , m_showNotes(makeRememberedToggle(
          this, {"view.notes", "Show N&otes", "", "List the notes among the problems, or put them away."},
          "edit/view.notes", true, [this](bool) { fill(); }))
{
    setItemDelegate(new ProblemDelegate(this));
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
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
        const Problems before = std::exchange(m_problems, m_watcher.result());
        if (before != m_problems || count() == 0) {
            fill();
            scrollToNews(before);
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
    const int scrolled = verticalScrollBar()->value();
    const int current = currentRow();
    clear();
    const size_t faults = countFaults(m_problems);
    const size_t notes = m_problems.size() - faults;
    for (size_t index = 0; index < faults; ++index)
        addProblem(index);
    const bool showsNotes = m_showNotes->isChecked();
    const QString ofNotes = countText(notes, "note") + (showsNotes ? " worth knowing:" : " put away.");
    if (faults == 0)
        addRow("No problems. " + (notes == 0 ? "Any that arise appear here as you draw." : ofNotes), "good",
               &Theme::good);
    else if (notes > 0)
        addRow(ofNotes, "note", &Theme::mutedText);
    if (notes > 0)
        addButton(showsNotes ? "Put Notes Away" : "Show Notes", m_showNotes->statusTip(),
                  [this] { m_showNotes->toggle(); });
    for (size_t index = faults; showsNotes && index < m_problems.size(); ++index)
        addProblem(index);
    setCurrentRow(std::min(current, count() - 1), QItemSelectionModel::NoUpdate);
    doItemsLayout();
    verticalScrollBar()->setValue(scrolled);
}

void ProblemsPanel::scrollToNews(const Problems& before)
{
    const size_t faults = countFaults(m_problems);
    if (faults > countFaults(before)) {
        const auto isNew = [&](const Problem& problem) { return std::ranges::count(before, problem) == 0; };
        scrollToItem(item(static_cast<int>(std::ranges::find_if(m_problems, isNew) - m_problems.begin())));
    } else if (faults == 0 && countFaults(before) > 0) {
        scrollToTop();
    }
}

void ProblemsPanel::addRow(const QString& text, const QString& icon, QColor Theme::*colour)
{
    auto* row = new QListWidgetItem(themedIcon(icon, colour), text, this);
    row->setToolTip(plainToolTip(text));
    row->setData(Qt::AccessibleDescriptionRole, icon);
}

void ProblemsPanel::addButton(const QString& label, const QString& help, const std::function<void()>& handler)
{
    constexpr int widest = 220;
    auto* button = new QPushButton(withoutMnemonics(fontMetrics().elidedText(label, Qt::ElideRight, widest)));
    button->setAccessibleName(label);
    button->setToolTip(plainToolTip(help));
    button->setFocusPolicy(Qt::TabFocus);
    // Queued, since what it does replaces the button.
    connect(button, &QPushButton::clicked, this, handler, Qt::QueuedConnection);
    auto* holder = new QWidget;
    auto* line = new QHBoxLayout(holder);
    line->setContentsMargins(0, 0, 2, 0);
    line->addWidget(button, 0, Qt::AlignRight | Qt::AlignTop);
    setItemWidget(item(count() - 1), holder);
    item(count() - 1)->setData(buttonSizeRole, button->sizeHint());
}

void ProblemsPanel::addProblem(size_t index)
{
    const Problem& problem = m_problems[index];
    addRow(capitalised(inFormWords(problem.message)), nameOf(problem.severity),
           Theme::colourOf(problem.severity));
    item(count() - 1)->setData(problemRole, static_cast<int>(index));
    if (const auto fix = quickFixFor(m_session.world(), problem))
        addButton(fix->label,
                  fix->edit ? "Mend this problem. Undo takes it back." : "Choose it, ready to place.",
                  [this, problem] { mend(problem); });
}

void ProblemsPanel::mend(const Problem& problem)
{
    // After a double click, the same place may hold something else.
    if (!isCurrent()) {
        emit m_session.notice("The last edit is still being checked. Try again in a moment.");
        return;
    }
    const auto fix = quickFixFor(m_session.world(), problem);
    if (!fix || std::ranges::count(m_problems, problem) == 0)
        return;
    if (fix->toPlace) {
        // A tile is wanted on the level that lacks it, but an item may lie on any.
        if (fix->toPlace->isPainted() && problem.level)
            m_session.setLevel(*problem.level);
        m_session.pickThing(*fix->toPlace);
        emit partWanted(ParameterGroup::Item);
        emit m_session.notice("Click the map to place " + thingTitle(m_session.world(), *fix->toPlace) + '.');
    } else {
        m_session.document().edit(fix->label, fix->edit);
    }
}

void ProblemsPanel::goToNext()
{
    for (int step = 1; step <= count(); ++step) {
        if (const int next = (currentRow() + step) % count(); item(next)->data(problemRole).isValid()) {
            setCurrentRow(next);
            return goTo(next);
        }
    }
}

void ProblemsPanel::goTo(int index)
{
    const QVariant number = item(index)->data(problemRole);
    if (!number.isValid())
        return;
    const Problem problem = m_problems[number.toInt()];
    const auto place = placeOfProblem(m_session.world(), problem);
    if (!place)
        return;
    if (place->group && !place->spawn) {
        if (const auto thing = ThingRef::ofPart(*place->group, place->part))
            m_session.pickThing(*thing);
        emit partWanted(*place->group);
    }
    if (!problem.level)
        return;
    m_session.setLevel(*problem.level);
    if (const auto object = place->spawn ? place->spawn : place->portal) {
        m_session.setTool(ToolKind::Objects);
        m_session.setObject(
            ObjectRef{place->spawn ? ObjectRef::Kind::Spawn : ObjectRef::Kind::Portal, *object});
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
