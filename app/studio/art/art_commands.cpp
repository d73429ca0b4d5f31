#include "app/studio/art/art_commands.h"

#include "app/studio/art/art_editor.h"
#include "app/studio/art/art_gallery.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/export_file.h"
#include "app/studio/widgets/swatch.h"
#include "engine/export/art_export.h"
#include "engine/world/art/own_drawings.h"
#include "engine/world/words.h"

#include <QtWidgets>

namespace kz {
namespace {

/// It lasts only while the menus are made, so handlers capture copies.
struct ArtMenus {
    ArtEditor* editor;
    ArtSession* session;

    /// Calls `show` now, and after each change.
    void keepUp(const std::function<void()>& show) const
    {
        QObject::connect(session, &ArtSession::changed, editor, show);
        show();
    }

    QAction* add(QMenu* menu, const ActionSpec& spec, const std::function<void()>& handler) const
    {
        QAction* action = makeAction(editor, spec, handler);
        menu->addAction(action);
        return action;
    }

    /// One that needs a drawing.
    QAction* addForDrawing(QMenu* menu, const ActionSpec& spec, const std::function<void()>& handler) const
    {
        QAction* action = add(menu, spec, handler);
        keepUp([action, art = session] { action->setEnabled(art->drawing() != nullptr); });
        return action;
    }

    void addFileCommands(QMenu* menu) const;
    void addDrawingCommands(QMenu* menu) const;
    void addEditCommands(QMenu* menu) const;
    void addTransforms(QMenu* menu) const;
    void addTools(QMenu* menu) const;
};

void addOne(ArtSession& session, const QString& step, const Drawing& drawing)
{
    if (const auto refusal = addDrawings(session.document(), step, {drawing}))
        emit session.warned(*refusal);
}

/// The copy keeps the bundled drawing's name, and so takes its place.
void redraw(ArtSession& session, const Drawing& bundled)
{
    if (const auto index = findOwnDrawing(session.world(), bundled.name))
        return session.choose(*index);
    if (const auto refusal = drawingRoomFault(session.world(), 1))
        return emit session.warned(*refusal);
    session.document().edit("Redraw " + bundled.name,
                            [&](World& world) { world.drawings.push_back(editableCopyOf(bundled)); });
}

void offerBundled(ArtEditor* editor, const std::function<void(const Drawing&)>& take)
{
    auto* gallery = new ArtGallery({}, {}, editor);
    QObject::connect(gallery, &ArtGallery::chosen, editor,
                     [take](const QString& name) { take(*findBundledDrawing(name)); });
    gallery->popUpUnder(editor->menuBar());
}

void deleteDrawing(ArtSession& session)
{
    const QString name = session.drawing()->name;
    QStringList users;
    for (const Depiction& thing : depictionsBy(session.world(), name))
        users << thing.name;
    session.document().edit("Delete drawing " + name,
                            [index = session.index()](World& world) { removeDrawing(world, index); });
    if (!users.isEmpty()) {
        emit session.warned(
            QString("%1 showed %2, which now %3 a bundled drawing. Edit > Undo brings it back.")
                .arg(name, listText(users), users.size() == 1 ? "has" : "have"));
    }
}

void askForImport(ArtEditor* editor)
{
    auto* dialog =
        new QFileDialog(editor, "Import Drawings", {},
                        "Pictures and Atari fonts (*.png *.gif *.bmp *.fnt *.fn2 *.atrview);;All files (*)");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::fileSelected, editor, &ArtEditor::importFile,
                     Qt::QueuedConnection);
    dialog->open();
}

void ArtMenus::addFileCommands(QMenu* menu) const
{
    add(menu,
        {"art.import", "&Import…", "Ctrl+I", "Take drawings from a PNG sheet, a .fnt or an .atrview.",
         "import"},
        [window = editor] { askForImport(window); });
    menu->addSeparator();
    addForDrawing(
        menu, {"art.export-one", "Export &This Drawing as PNG…", "", "Save its frames, at 8x8 pixels each."},
        [*this] {
            exportFile(editor, session->drawing()->name, "png", writeDrawingSheet({session->drawing(), 1}));
        });
    addForDrawing(
        menu,
        {"art.export-sheet", "Export All as a &PNG Sheet…", "", "Save every frame of this world's drawings."},
        [*this] { exportFile(editor, "Drawings", "png", writeDrawingSheet(session->world().drawings)); });
    addForDrawing(menu,
                  {"art.export-close", "Export the &Close View's Font…", "",
                   "Save a .fnt with two characters for each drawing."},
                  [*this] {
                      exportFile(editor, "Close View", "fnt",
                                 writeAtariFont(session->world(), AtariView::Close));
                  });
    addForDrawing(menu,
                  {"art.export-whole", "Export the &Whole View's Font…", "",
                   "Save a .fnt with a character for each drawing."},
                  [*this] {
                      exportFile(editor, "Whole View", "fnt",
                                 writeAtariFont(session->world(), AtariView::Whole));
                  });
    menu->addSeparator();
    // Drawings are saved with their world, so the key for that works here too.
    if (auto* save = editor->parent() ? editor->parent()->findChild<QAction*>("file.save") : nullptr)
        menu->addAction(save);
    add(menu,
        {"art.close", "Close &Drawings", "Ctrl+W", "Go back to the world. The drawings are part of it."},
        [window = editor] { window->close(); });
}

void ArtMenus::addDrawingCommands(QMenu* menu) const
{
    add(menu, {"art.new", "&New Drawing", "Ctrl+N", "Start a blank figure.", "add"},
        [art = session] { addOne(*art, "New drawing", {.name = "drawing"}); });
    add(menu,
        {"art.copy-bundled", "Start from a &Bundled Drawing…", "", "Make a copy of one, under a new name."},
        [*this] {
            offerBundled(editor, [art = session](const Drawing& one) {
                addOne(*art, "Copy " + one.name, editableCopyOf(one));
            });
        });
    add(menu,
        {"art.redraw-bundled", "Redra&w a Bundled Drawing…", "",
         "Change one, such as the wall, wherever this world shows it."},
        [*this] { offerBundled(editor, [art = session](const Drawing& one) { redraw(*art, one); }); });
    menu->addSeparator();
    addForDrawing(menu, {"art.duplicate", "D&uplicate", "Ctrl+D", "Make a copy of this drawing.", "copy"},
                  [art = session] { addOne(*art, "Duplicate " + art->drawing()->name, *art->drawing()); });
    addForDrawing(menu, {"art.rename", "&Rename", "F2", "Whatever uses it follows."},
                  [window = editor] { window->startRenaming(); });
    addForDrawing(menu, {"art.delete", "&Delete", "", "Whatever uses it gets a bundled drawing.", "delete"},
                  [art = session] { deleteDrawing(*art); });
    menu->addSeparator();
    QAction* discard =
        add(menu, {"art.discard", "Remove Frame 2", "", "Let this picture follow the first frame again."},
            [art = session] { art->discardPage(); });
    keepUp([discard, art = session] {
        discard->setText(art->isAtariPage() ? "Derive Again" : "Remove Frame 2");
        discard->setEnabled(art->drawing() && art->page() != ArtPage::FirstFrame && art->isPageDrawn());
    });
}

void ArtMenus::addEditCommands(QMenu* menu) const
{
    menu->addActions(makeHistoryActions(editor, session->document().undoStack()));
    menu->addSeparator();
    addForDrawing(menu, {"art.copy", "&Copy", "Ctrl+C", "Copy this picture, as rows of text.", "copy"},
                  [art = session] { QGuiApplication::clipboard()->setText(art->grid().text()); });
    addForDrawing(
        menu, {"art.paste", "&Paste", "Ctrl+V", "Replace this picture with a copied one."}, [art = session] {
            if (const auto grid = PixelGrid::fromText(QGuiApplication::clipboard()->text()))
                art->setGrid("Paste into", *grid);
            else
                emit art->warned(
                    "The clipboard holds no drawing. Copy one first, or use File > Import for a picture.");
        });
    addForDrawing(menu, {"art.clear", "C&lear", "Del; Backspace", "Rub out the whole picture.", "eraser"},
                  [art = session] { art->setGrid("Clear", {}); });
    menu->addSeparator();
    addTransforms(menu);
}

void ArtMenus::addTransforms(QMenu* menu) const
{
    addForDrawing(menu, {"art.flip-x", "Flip Left to Ri&ght", "X", "Mirror the picture.", "flip-x"},
                  [art = session] { art->setGrid("Flip", art->grid().flipped(Qt::Horizontal)); });
    addForDrawing(menu, {"art.flip-y", "Flip Top to &Bottom", "Y", "Turn the picture upside down.", "flip-y"},
                  [art = session] { art->setGrid("Flip", art->grid().flipped(Qt::Vertical)); });
    addForDrawing(menu, {"art.rotate", "R&otate", "Z", "Turn the picture clockwise.", "rotate"},
                  [art = session] { art->setGrid("Rotate", art->grid().rotated()); });
    constexpr const char* help = "Move the picture by a pixel. What leaves comes back opposite.";
    // In the order of Direction.
    constexpr std::array<ActionSpec, 4> shifts{
        {{"art.shift-up", "Shift Up", "Shift+Up", help, "up"},
         {"art.shift-down", "Shift Down", "Shift+Down", help, "down"},
         {"art.shift-left", "Shift Left", "Shift+Left", help, "left"},
         {"art.shift-right", "Shift Right", "Shift+Right", help, "right"}}};
    for (const Direction way : allDirections) {
        addForDrawing(menu, shifts[static_cast<size_t>(way)],
                      [way, art = session] { art->setGrid("Shift", art->grid().shifted(way)); });
    }
}

void ArtMenus::addTools(QMenu* menu) const
{
    // In the order of ArtTool.
    constexpr std::array<ActionSpec, 3> tools{{
        {"art.pencil", "&Pencil", "B", "Draw with the ink. The right button draws with ink 0.", "brush"},
        {"art.fill", "&Fill", "F", "Fill the joined pixels of one colour.", "fill"},
        {"art.picker", "Pick &Ink", "I", "Take the ink of a pixel. Ctrl+click does this with any tool.",
         "picker"},
    }};
    for (size_t index = 0; index < tools.size(); ++index) {
        const auto tool = static_cast<ArtTool>(index);
        QAction* action = addForDrawing(menu, tools[index], [tool, art = session] { art->chooseTool(tool); });
        action->setCheckable(true);
        keepUp([action, tool, art = session] { action->setChecked(art->tool() == tool); });
    }
    menu->addSeparator();
    constexpr std::array<ActionSpec, 4> inks{{{"art.ink.0", "Ink &0", "0; 4", "Clear, or the background."},
                                              {"art.ink.1", "Ink &1", "1", "The shade."},
                                              {"art.ink.2", "Ink &2", "2", "The main colour."},
                                              {"art.ink.3", "Ink &3", "3", "The highlight."}}};
    for (uint8_t ink = 0; const ActionSpec& spec : inks) {
        QAction* action = addForDrawing(menu, spec, [ink, art = session] { art->chooseInk(ink); });
        action->setCheckable(true);
        keepUp([action, ink, art = session] {
            action->setChecked(art->ink() == ink);
            action->setIcon(swatchIcon(art->drawing() ? art->colours()[ink] : 0));
        });
        ++ink;
    }
}

} // namespace

void addArtCommands(ArtEditor& editor)
{
    const ArtMenus menus{&editor, &editor.session()};
    menus.addFileCommands(editor.menuBar()->addMenu("&File"));
    menus.addEditCommands(editor.menuBar()->addMenu("&Edit"));
    menus.addDrawingCommands(editor.menuBar()->addMenu("&Drawing"));
    menus.addTools(editor.menuBar()->addMenu("&Tools"));
}

} // namespace kz
