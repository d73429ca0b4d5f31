#include "app/studio/atari/atari_pane.h"

#include "app/studio/atari/atari_screen.h"
#include "app/studio/atari/memory_bar.h"
#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/banner.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/small_widgets.h"
#include "atari-client/program/client_file.h"

#include <QtWidgets>

namespace kz {
namespace {

constexpr const char* nameKey = "atari/name";
constexpr const char* folderKey = "atari/folder";
constexpr const char* mutedKey = "atari/muted";
constexpr const char* builtInName = "killzone.xex";
constexpr int figuresEveryMs = 500;

constexpr const char* keysHelp = "The arrow keys are the joystick, and ` or Insert its button. F2, F3 and F4 "
                                 "are OPTION, SELECT and START. "
                                 "Shift+Tab gives the keyboard back to the Studio.";

QLabel* statusLine(const char* id)
{
    QLabel* label = hintLabel({}, id);
    label->setWordWrap(false);
    // Its text must never widen the dock.
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    return label;
}

QString linkText(const AtariReadings& readings)
{
    using Link = atari::ClientState::Link;
    if (!readings.client || readings.client->link == Link::None)
        return {};
    return QString(" · %1 %2/s")
        .arg(readings.client->link == Link::NetStream ? "NetStream" : "N:")
        .arg(qRound(readings.updatesPerSecond));
}

} // namespace

AtariPane::AtariPane(QWidget* parent)
    : QWidget(parent)
    , m_menu(new QMenu("&Atari", this))
    , m_switches(new QHBoxLayout)
    , m_banner(new Banner)
    , m_screen(new AtariScreen)
    , m_keys(statusLine("atari.keys"))
    , m_figures(statusLine("atari.figures"))
    , m_memory(new MemoryBar)
    , m_programName(builtInName)
{
    setObjectName("atari.pane");
    addSwitches();
    addChoices();
    m_keys->setToolTip(plainToolTip(keysHelp));
    m_switches->setSpacing(0);

    auto* below = new QVBoxLayout;
    below->setContentsMargins(6, 0, 6, 2);
    below->addWidget(m_keys);
    below->addWidget(m_figures);
    below->addWidget(m_memory);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(m_switches);
    column->addWidget(m_banner);
    column->addWidget(m_screen, 1);
    column->addLayout(below);

    connect(m_screen, &AtariScreen::inputChanged, &m_station, &AtariStation::setInput);
    connect(m_screen, &AtariScreen::focusChanged, this, &AtariPane::showState);
    connect(&m_station, &AtariStation::frameReady, this, &AtariPane::showFrame);
    connect(&m_station, &AtariStation::booted, m_banner, &Banner::dismiss);
    connect(&m_station, &AtariStation::booted, this, &AtariPane::showState);
    connect(&m_station, &AtariStation::failed, this,
            [this](const QString& cause) { m_banner->showMessage(Severity::Error, cause); });
    m_sinceFigures.start();
    showState();
    showFigures();
}

AtariPane::~AtariPane()
{
    // The screen loses the focus, and says so, after this part of the pane is gone.
    m_screen->disconnect(this);
}

void AtariPane::addSwitches()
{
    m_join = makeAction(this,
                        {"atari.join", "&Join with the Atari", "F9",
                         "Boot the Atari into the game being watched, hosting one if need be; or leave it."},
                        [this] { toggleJoined(); });
    QAction* reset = makeAction(
        this, {"atari.reset", "Press &RESET", "Shift+F9", "Press the Atari's RESET key.", "rotate"}, [this] {
            m_banner->dismiss();
            m_station.pressReset();
        });
    reset->setIconText("RESET");
    m_unplug =
        makeToggle(this,
                   {"atari.unplug", "&Unplug the FujiNet", "",
                    "Pull the FujiNet out, to see how the client copes; press again to put it back.", "plug"},
                   false, [this](bool unplugged) {
                       m_station.setPlugged(!unplugged);
                       showFigures();
                   });
    m_unplug->setIconText("Unplug");
    for (QAction* action : {m_join, reset, m_unplug}) {
        m_menu->addAction(action);
        m_switches->addWidget(buttonFor(action, Qt::ToolButtonTextBesideIcon));
    }

    const bool isMuted = QSettings().value(mutedKey).toBool();
    m_station.speaker().setMuted(isMuted);
    QAction* mute =
        makeToggle(this, {"atari.mute", "Mu&te", "", "Turn the Atari's sound off, or on again.", "mute"},
                   isMuted, [this](bool muted) {
                       m_station.speaker().setMuted(muted);
                       QSettings().setValue(mutedKey, muted);
                   });
    const auto showMuted = [mute](bool muted) { mute->setIcon(themedIcon(muted ? "mute" : "sound")); };
    connect(mute, &QAction::toggled, this, showMuted);
    showMuted(isMuted);
    m_menu->addAction(mute);

    auto* more = new QToolButton;
    more->setIcon(themedIcon("more"));
    more->setText("More Atari commands");
    more->setToolTip("Other programs, video standard, firmware and name");
    more->setFocusPolicy(Qt::TabFocus);
    connect(more, &QToolButton::clicked, this,
            [this, more] { m_menu->popup(more->mapToGlobal(more->rect().bottomLeft())); });
    m_switches->addItem(new QSpacerItem(0, 0, QSizePolicy::Expanding));
    m_switches->addWidget(buttonFor(mute));
    m_switches->addWidget(more);
}

void AtariPane::addChoices()
{
    m_menu->addSeparator();
    m_menu->addAction(makeAction(
        this,
        {"atari.open", "&Open Executable…", "", "Run another .xex, such as the original client.", "open"},
        [this] {
            const QString path = QFileDialog::getOpenFileName(
                this, "Open Atari Executable", QSettings().value(folderKey).toString(),
                "Atari executables (*.xex *.com *.exe *.bin);;All files (*)");
            if (!path.isEmpty() && open(path))
                QSettings().setValue(folderKey, QFileInfo(path).path());
        }));
    m_builtIn = makeAction(
        this, {"atari.built-in", "Use the &Built-in Client", "", "Go back to the Studio's own client."},
        [this] { useProgram(atari::ProgramFile::of(atari::builtInClient()), builtInName); });
    m_builtIn->setEnabled(false);
    m_menu->addAction(m_builtIn);

    m_menu->addSeparator();
    m_menu->addAction(makeAction(this,
                                 {"atari.name", "Player's &Name…", "", "Choose the name that it joins with."},
                                 [this] { askName(); }));
    m_menu->addAction(makeToggle(this,
                                 {"atari.pal", "&PAL", "", "Boot as a 50 Hz Atari rather than a 60 Hz one."},
                                 false, [this](bool pal) {
                                     atari::Settings settings = m_station.settings();
                                     settings.video = pal ? atari::Video::Pal : atari::Video::Ntsc;
                                     m_station.setSettings(settings);
                                 }));
    m_menu->addAction(makeToggle(this,
                                 {"atari.old-firmware", "Old &Firmware", "",
                                  "Boot with FujiNet 1.5, which has no NetStream, so the client uses N:."},
                                 false, [this](bool old) {
                                     atari::Settings settings = m_station.settings();
                                     settings.firmware = old ? atari::Firmware::V15 : atari::Firmware::V16;
                                     m_station.setSettings(settings);
                                 }));
}

QString AtariPane::playerName()
{
    return QSettings().value(nameKey, "Atari").toString();
}

void AtariPane::askName()
{
    QInputDialog dialog(this);
    dialog.setWindowTitle("Player's Name");
    dialog.setLabelText(QString("Up to %1 ASCII characters:").arg(atari::ClientSettings::longestName));
    dialog.setTextValue(playerName());
    const QRegularExpression form(QString("[!-~][ -~]{0,%1}").arg(atari::ClientSettings::longestName - 1));
    dialog.findChild<QLineEdit*>()->setValidator(new QRegularExpressionValidator(form, &dialog));
    if (dialog.exec() != QDialog::Accepted || dialog.textValue().isEmpty())
        return;
    QSettings().setValue(nameKey, dialog.textValue());
    if (m_station.hasJoined() && m_station.runsOurClient())
        m_station.join(playerName());
}

void AtariPane::toggleJoined()
{
    if (m_station.hasJoined()) {
        m_station.leave();
        return;
    }
    if (!m_station.game())
        emit gameWanted();
    emit attentionWanted();
    if (!m_station.game()) {
        m_banner->showMessage(Severity::Note, "There is no game to join. Host one, or watch another host.");
        return;
    }
    m_unplug->setChecked(false);
    m_station.join(playerName());
    m_screen->setFocus();
}

bool AtariPane::open(const QString& path)
{
    const auto program = atari::ProgramFile::read(path);
    emit attentionWanted();
    if (!program.xex.error.isEmpty()) {
        m_banner->showMessage(Severity::Error, program.xex.error);
        return false;
    }
    useProgram(program, QFileInfo(path).fileName());
    return true;
}

void AtariPane::useProgram(const atari::ProgramFile& program, const QString& name)
{
    m_programName = name;
    m_builtIn->setEnabled(program.bytes != atari::builtInClient());
    m_station.setProgram(program);
    m_screen->setFocus();
    showFigures();
}

void AtariPane::showEvent(QShowEvent*)
{
    m_station.setInSight(true);
    showFrame();
}

void AtariPane::hideEvent(QHideEvent*)
{
    m_station.setInSight(false);
}

void AtariPane::showFrame()
{
    if (!isVisible() || visibleRegion().isEmpty() || window()->isMinimized())
        return;
    m_screen->setPicture(m_station.frame()->screen.image());
    if (m_sinceFigures.hasExpired(figuresEveryMs))
        showFigures();
}

void AtariPane::showFigures()
{
    m_sinceFigures.restart();
    const AtariReadings readings = m_station.readings();
    const auto frame = m_station.frame();
    const QString size = QLocale().toString(m_station.program().bytes.size()) + " bytes";
    m_figures->setText(QString("%1 · CPU %2%%3")
                           .arg(size, QString::number(qRound(100 * frame->cpuLoad)),
                                m_unplug->isChecked() ? " · unplugged" : linkText(readings)));
    m_figures->setToolTip(
        plainToolTip(QString("%1, %2\nCPU is the share of the 6502's time not spent waiting\n"
                             "Serial port: %3 bytes in, %4 out, %5 overruns")
                         .arg(m_programName, size, QLocale().toString(qint64{frame->counters.bytesToAtari}),
                              QLocale().toString(qint64{frame->counters.bytesFromAtari}),
                              QString::number(frame->counters.overruns))));
    m_memory->setUse(readings.memory);
}

void AtariPane::showState()
{
    const bool joined = m_station.hasJoined();
    m_join->setText(joined ? "&Leave with the Atari" : "&Join with the Atari");
    m_join->setIconText(joined ? "Leave" : "Join");
    m_join->setIcon(themedIcon(joined ? "close" : "atari"));
    m_keys->setText(m_screen->hasFocus() ? "Arrows move, Space fires, Shift+Tab lets go."
                                         : "Click the screen to give it the keyboard.");
}

} // namespace kz
