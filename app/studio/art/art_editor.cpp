#include "app/studio/art/art_editor.h"

#include "app/studio/art/art_commands.h"
#include "app/studio/art/art_import_dialog.h"
#include "app/studio/art/art_previews.h"
#include "app/studio/art/atari_form.h"
#include "app/studio/art/drawing_form.h"
#include "app/studio/art/pixel_canvas.h"
#include "app/studio/map/sprites.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/banner.h"
#include "app/studio/widgets/small_widgets.h"

#include <QtWidgets>

namespace kz {
namespace {

QString helpOnPage(const ArtSession& session)
{
    const bool isDrawn = session.isPageDrawn();
    if (session.page() == ArtPage::FirstFrame) {
        const bool isRetouched = session.drawing()->atari || session.drawing()->atariClose;
        return isRetouched ? "What is retouched for the Atari does not follow this."
                           : "The right button rubs out.";
    }
    if (session.page() == ArtPage::SecondFrame)
        return isDrawn ? "The two frames take turns." : "Change this copy to animate the drawing.";
    return isDrawn ? "Retouched: it has one frame of its own."
                   : "Derived from the drawing. Draw to retouch it.";
}

QScrollArea* scrolled(QWidget* form)
{
    auto* area = new QScrollArea;
    area->setWidget(form);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setMinimumWidth(form->minimumSizeHint().width() + 12);
    return area;
}

} // namespace

ArtEditor* ArtEditor::open(WorldDocument& document, QWidget* owner)
{
    QWidget* window = owner->window();
    auto* editor = window->findChild<ArtEditor*>({}, Qt::FindDirectChildrenOnly);
    if (editor == nullptr)
        editor = new ArtEditor(document, window);
    editor->setWindowState(editor->windowState() & ~Qt::WindowMinimized);
    editor->show();
    editor->raise();
    editor->activateWindow();
    return editor;
}

void ArtEditor::fillMenu(QMenu* menu, WorldDocument& document, QWidget* owner)
{
    const auto editor = [&document, owner] { return open(document, owner); };
    menu->addAction(makeAction(
        owner,
        {"art.open", "&Drawings…", "Ctrl+Shift+D", "Draw this world's own tiles, items and mobs.", "brush"},
        editor));
    menu->addAction(makeAction(owner,
                               {"art.open-import", "&Import Drawings…", "",
                                "Take drawings from a PNG sheet, a .fnt or an .atrview."},
                               [editor] { editor()->action("art.import")->trigger(); }));
    menu->addAction(makeAction(
        owner,
        {"art.open-atari", "&Atari View and Colours…", "", "Choose how an Atari shows this world.", "atari"},
        [editor] { editor()->showAtariSettings(); }));
}

ArtEditor::ArtEditor(WorldDocument& document, QWidget* parent)
    : QMainWindow(parent)
    , m_session(new ArtSession(document, this))
    , m_banner(new Banner)
    , m_list(new QListWidget)
    , m_middle(new QStackedWidget)
    , m_pages(new QTabBar)
    , m_pageHelp(hintLabel({}, "art.page-help"))
    , m_forms(new QTabWidget)
    , m_drawingForm(new DrawingForm(*m_session))
{
    setObjectName("art.editor");
    setWindowTitle("Drawings");
    setAcceptDrops(true);
    setContextMenuPolicy(Qt::NoContextMenu);
    addArtCommands(*this);

    m_middle->addWidget(makeWelcome());
    m_middle->addWidget(makeEasel());
    m_forms->setAccessibleName("Settings");
    m_forms->addTab(scrolled(m_drawingForm), "This Drawing");
    m_forms->addTab(scrolled(new AtariForm(*m_session)), "World on the Atari");

    auto* grid = new QGridLayout;
    grid->addWidget(m_banner, 0, 0, 1, 3);
    grid->addWidget(makeList(), 1, 0, 2, 1);
    grid->addWidget(m_middle, 1, 1);
    grid->addWidget(m_forms, 1, 2);
    auto* previews = new ArtPreviews(*m_session);
    grid->addWidget(previews, 2, 1, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(1, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(grid);
    centralWidget()->setFocusProxy(m_middle->widget(1));

    connect(m_session, &ArtSession::changed, this, &ArtEditor::refresh);
    connect(m_middle, &QStackedWidget::currentChanged, previews, [this, previews](int page) {
        previews->setVisible(page > 0);
        m_middle->currentWidget()->setFocus();
    });
    previews->hide();
    // Not during a stroke, for the canvas would move under the pointer.
    connect(&document, &WorldDocument::changed, m_banner, [this] {
        if (QGuiApplication::mouseButtons() == Qt::NoButton)
            m_banner->dismiss();
    });
    connect(m_session, &ArtSession::warned, m_banner,
            [this](const QString& message) { m_banner->showMessage(Severity::Warning, message); });
    refresh();
    m_middle->currentWidget()->setFocus();
    resizeOnScreen(this, {900, 560});
}

ArtEditor::~ArtEditor()
{
    // A name that is half typed must not be stored as the keyboard leaves it: the document may be gone.
    for (QLineEdit* field : findChildren<QLineEdit*>())
        field->blockSignals(true);
}

QAction* ArtEditor::action(const char* id) const
{
    return findChild<QAction*>(id);
}

QWidget* ArtEditor::makeList()
{
    m_list->setObjectName("art.list");
    m_list->setAccessibleName("This world's drawings");
    m_list->setIconSize({32, 32});
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->addActions({action("art.duplicate"), action("art.rename"), action("art.delete")});
    connect(m_list, &QListWidget::currentRowChanged, m_session, &ArtSession::choose);
    connect(m_list, &QListWidget::doubleClicked, this, &ArtEditor::startRenaming);

    auto* buttons = new QHBoxLayout;
    for (const char* id : {"art.new", "art.duplicate", "art.import", "art.delete"})
        buttons->addWidget(buttonFor(action(id)));
    buttons->addStretch();
    auto* panel = new QWidget;
    panel->setFixedWidth(22 * fontMetrics().horizontalAdvance('0'));
    auto* column = new QVBoxLayout(panel);
    column->setContentsMargins({});
    column->addLayout(buttons);
    column->addWidget(m_list);
    return panel;
}

QWidget* ArtEditor::makeEasel()
{
    m_pages->setObjectName("art.pages");
    m_pages->setAccessibleName("The drawing's pictures");
    m_pages->setDrawBase(false);
    for (const char* page : {"Frame 1", "Frame 2", "Atari Close", "Atari Whole"})
        m_pages->addTab(page);
    connect(m_pages, &QTabBar::currentChanged, this,
            [this](int page) { m_session->choosePage(static_cast<ArtPage>(page)); });

    const auto buttonsFor = [this](std::initializer_list<const char*> ids, int columns) {
        auto* grid = new QGridLayout;
        grid->setSpacing(2);
        for (int place = 0; const char* id : ids) {
            QToolButton* button = buttonFor(action(id));
            button->setIconSize({22, 22});
            grid->addWidget(button, place / columns, place % columns);
            ++place;
        }
        grid->setRowStretch(grid->rowCount(), 1);
        return grid;
    };
    QWidget* canvas = PixelCanvas::framed(*m_session);
    auto* row = new QHBoxLayout;
    row->addLayout(buttonsFor({"art.pencil", "art.ink.0", "art.fill", "art.ink.1", "art.picker", "art.ink.2",
                               "art.clear", "art.ink.3"},
                              2));
    row->addWidget(canvas, 1);
    row->addLayout(buttonsFor({"art.flip-x", "art.flip-y", "art.shift-left", "art.shift-right",
                               "art.shift-up", "art.shift-down", "art.rotate"},
                              2));

    auto* below = new QHBoxLayout;
    QToolButton* discard = buttonFor(action("art.discard"), Qt::ToolButtonTextOnly);
    // It keeps its place, so that the canvas does not move under the first stroke of a retouch.
    QSizePolicy policy = discard->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    discard->setSizePolicy(policy);
    discard->setVisible(discard->defaultAction()->isEnabled());
    connect(discard->defaultAction(), &QAction::enabledChanged, discard, &QWidget::setVisible);
    m_pageHelp->setWordWrap(false);
    m_pageHelp->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    below->addWidget(m_pageHelp, 1);
    below->addWidget(discard);

    auto* easel = new QWidget;
    easel->setFocusProxy(canvas);
    auto* column = new QVBoxLayout(easel);
    column->setContentsMargins({});
    column->addWidget(m_pages);
    column->addLayout(row, 1);
    column->addLayout(below);
    return easel;
}

QWidget* ArtEditor::makeWelcome()
{
    auto* welcome = new QWidget;
    auto* column = new QVBoxLayout(welcome);
    QLabel* hint = hintLabel("This world has no drawings of its own yet.");
    hint->setAlignment(Qt::AlignCenter);
    column->addStretch();
    column->addWidget(hint);
    for (const char* id : {"art.new", "art.copy-bundled", "art.redraw-bundled", "art.import"}) {
        const QAction* offered = action(id);
        auto* button = new QPushButton(offered->iconText());
        button->setToolTip(offered->toolTip());
        button->setMinimumWidth(32 * fontMetrics().horizontalAdvance('0'));
        connect(button, &QPushButton::clicked, offered, &QAction::trigger);
        column->addWidget(button, 0, Qt::AlignHCenter);
    }
    column->addStretch();
    return welcome;
}

void ArtEditor::showList()
{
    const QSignalBlocker quiet(m_list);
    const std::vector<Drawing>& drawings = m_session->world().drawings;
    while (m_list->count() > std::ssize(drawings))
        delete m_list->takeItem(m_list->count() - 1);
    for (int row = 0; row < std::ssize(drawings); ++row) {
        if (row < std::ssize(m_listed) && m_listed[row] == drawings[row])
            continue;
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(drawings[row].name);
        item->setToolTip(plainToolTip(drawings[row].name));
        item->setIcon(spriteIcon(appearanceOf(drawings[row])));
    }
    m_listed = drawings;
    m_list->setCurrentRow(m_session->index());
}

void ArtEditor::refresh()
{
    showList();
    m_middle->setCurrentIndex(m_session->drawing() ? 1 : 0);
    m_pages->setCurrentIndex(static_cast<int>(m_session->page()));
    if (m_session->drawing())
        m_pageHelp->setText(helpOnPage(*m_session));
}

void ArtEditor::showDrawingSettings()
{
    m_forms->setCurrentIndex(0);
}

void ArtEditor::showAtariSettings()
{
    m_forms->setCurrentIndex(1);
}

void ArtEditor::startRenaming()
{
    showDrawingSettings();
    m_drawingForm->startRenaming();
}

void ArtEditor::importFile(const QString& path)
{
    auto* dialog = new ArtImportDialog(m_session->document(), path, this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

void ArtEditor::dragEnterEvent(QDragEnterEvent* event)
{
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void ArtEditor::dropEvent(QDropEvent* event)
{
    importFile(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace kz
