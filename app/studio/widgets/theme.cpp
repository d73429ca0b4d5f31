#include "app/studio/widgets/theme.h"

#include "app/studio/widgets/studio_style.h"

#include <QApplication>
#include <QPalette>
#include <QStyleHints>
#include <QToolTip>

namespace kz {
namespace {

constexpr Theme lightTheme{false,
                           {0xf2, 0xf3, 0xf6},
                           {0xff, 0xff, 0xff},
                           {0xdd, 0xe1, 0xe8},
                           {0xd0, 0xd5, 0xde},
                           {0x1d, 0x23, 0x2e},
                           {0x5f, 0x6a, 0x7c},
                           {0x1f, 0x6f, 0xd6},
                           {0x1c, 0x84, 0x4a},
                           {0xa8, 0x66, 0x00},
                           {0xc9, 0x32, 0x2c}};
constexpr Theme darkTheme{true,
                          {0x1e, 0x22, 0x2a},
                          {0x17, 0x1a, 0x21},
                          {0x0e, 0x10, 0x15},
                          {0x34, 0x3a, 0x47},
                          {0xdf, 0xe4, 0xec},
                          {0x93, 0x9d, 0xae},
                          {0x4f, 0xa3, 0xf7},
                          {0x56, 0xc5, 0x83},
                          {0xee, 0xb1, 0x45},
                          {0xf4, 0x6e, 0x66}};

constexpr auto styleSheet = R"(
QMainWindow::separator { background: @line; width: 1px; height: 1px; }
QSplitter::handle { background: @line; }
QMenuBar { background: @window; border: none; }
QMenuBar::item { padding: 4px 9px; background: transparent; border-radius: 4px; }
QMenuBar::item:selected { background: @hover; }
QToolBar { background: @window; border: none; padding: 3px; spacing: 2px; }
QToolBar:top { border-bottom: 1px solid @line; }
QToolBar:left { border-right: 1px solid @line; }
QToolBar::separator { background: @line; width: 1px; height: 1px; margin: 4px; }
QToolButton { background: transparent; border: 1px solid transparent; border-radius: 5px; padding: 3px; }
QToolButton:hover { background: @hover; }
QToolButton:focus { border-color: @accent; }
QToolButton:pressed, QToolButton:checked { background: @chosen; }
QToolButton[popupMode="1"] { padding-right: 14px; }
QToolBarExtension { padding: 0; }
QToolButton::menu-button { border: none; }
QStatusBar { border-top: 1px solid @line; color: @muted; }
QStatusBar::item { border: none; }
QTabWidget::pane { border: none; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { background: transparent; color: @muted; padding: 5px 10px; border-bottom: 2px solid transparent; }
QTabBar::tab:hover { color: @text; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QListView, QTreeView, QTableView, QScrollArea { border: none; }
QComboBox QAbstractItemView { border: 1px solid @handle; }
QHeaderView::section { background: @surface; color: @muted; border: none; border-bottom: 1px solid @line; padding: 3px 6px; }
QScrollBar { background: transparent; }
QScrollBar:vertical { width: 10px; }
QScrollBar:horizontal { height: 10px; }
QScrollBar::handle { background: @handle; border-radius: 3px; margin: 2px; }
QScrollBar::handle:vertical { min-height: 24px; }
QScrollBar::handle:horizontal { min-width: 24px; }
QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
QSlider:horizontal { min-height: 16px; }
QSlider::groove:horizontal { background: @line; height: 4px; border-radius: 2px; }
QSlider::sub-page:horizontal:enabled { background: @accent; border-radius: 2px; }
QSlider::handle:horizontal { background: @surface; border: 2px solid @accent; width: 10px; margin: -5px 0; border-radius: 7px; }
QSlider::handle:horizontal:hover, QSlider::handle:horizontal:focus { background: @accent; }
QSlider::handle:horizontal:disabled { border-color: @line; }
QLabel[role="heading"] { font-weight: 600; }
QLabel[role="hint"] { color: @muted; }
)";

bool isDark(const QPalette& palette)
{
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

bool systemIsDark()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const auto scheme = QGuiApplication::styleHints()->colorScheme(); scheme != Qt::ColorScheme::Unknown)
        return scheme == Qt::ColorScheme::Dark;
#endif
    // Only the palette that the application started with tells.
    static const bool startedDark = isDark(QApplication::palette());
    return startedDark;
}

QColor chosenColour(const Theme& theme)
{
    return blended(theme.window, theme.accent, theme.dark ? 0.3 : 0.2);
}

QPalette paletteOf(const Theme& theme)
{
    const QColor button = theme.dark ? theme.window.lighter(125) : theme.surface;
    QPalette palette(button, theme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, blended(theme.window, theme.text, 0.4));
    }
    palette.setColor(QPalette::Base, theme.surface);
    palette.setColor(QPalette::AlternateBase, blended(theme.surface, theme.text, 0.03));
    palette.setColor(QPalette::ToolTipBase, theme.surface);
    palette.setColor(QPalette::PlaceholderText, theme.mutedText);
    palette.setColor(QPalette::Highlight, chosenColour(theme));
    palette.setColor(QPalette::Link, theme.accent);
    palette.setColor(QPalette::Mid, theme.line);
    palette.setColor(QPalette::Disabled, QPalette::Light, Qt::transparent);
    return palette;
}

QString styleSheetOf(const Theme& theme)
{
    const std::pair<const char*, QColor> colours[] = {{"@window", theme.window},
                                                      {"@surface", theme.surface},
                                                      {"@line", theme.line},
                                                      {"@text", theme.text},
                                                      {"@muted", theme.mutedText},
                                                      {"@accent", theme.accent},
                                                      {"@chosen", chosenColour(theme)},
                                                      {"@hover", blended(theme.window, theme.text, 0.09)},
                                                      {"@handle", blended(theme.window, theme.text, 0.25)}};
    QString sheet = styleSheet;
    for (const auto& [name, colour] : colours)
        sheet.replace(QLatin1String(name), colour.name());
    return sheet;
}

} // namespace

QColor Theme::series(int index) const
{
    constexpr std::array<QRgb, 8> onLight{0x1f6fd6, 0xd9730d, 0x1c9463, 0xc2408a,
                                          0x7554c9, 0x0e93a8, 0x9a8400, 0x667085};
    constexpr std::array<QRgb, 8> onDark{0x4fa3f7, 0xf5a04a, 0x56c583, 0xee7ab8,
                                         0xa98df2, 0x4ccbdc, 0xdccb52, 0x9aa5b8};
    return (dark ? onDark : onLight)[static_cast<size_t>(index) % onDark.size()];
}

QColor Theme::*Theme::colourOf(Severity severity)
{
    switch (severity) {
    case Severity::Note: return &Theme::accent;
    case Severity::Warning: return &Theme::warning;
    case Severity::Error: break;
    }
    return &Theme::error;
}

const Theme& currentTheme()
{
    return isDark(QApplication::palette()) ? darkTheme : lightTheme;
}

void applyTheme(ThemeChoice choice)
{
    const bool systemDark = systemIsDark();
    const bool dark = choice == ThemeChoice::System ? systemDark : choice == ThemeChoice::Dark;
    const Theme& theme = dark ? darkTheme : lightTheme;
    if (qApp->styleSheet().isEmpty())
        QApplication::setStyle(makeStudioStyle());
    QApplication::setPalette(paletteOf(theme));
    QToolTip::setPalette(paletteOf(theme));
    qApp->setStyleSheet(styleSheetOf(theme));
}

bool isThemeChange(const QEvent* event)
{
    return event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange;
}

QColor withAlpha(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

QColor blended(const QColor& base, const QColor& other, double share)
{
    const auto mix = [share](int from, int to) { return qRound(from + (to - from) * share); };
    return {mix(base.red(), other.red()), mix(base.green(), other.green()), mix(base.blue(), other.blue())};
}

} // namespace kz
