#include "app/studio/widgets/studio_style.h"

#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/icons.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

namespace kz {
namespace {

/// Without this, a field on a dark list or card looks like a label.
void outlineDarkField(const QStyleOption& option, QPainter& painter)
{
    const Theme& theme = currentTheme();
    if (!theme.dark)
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(option.state.testFlag(QStyle::State_HasFocus)
                       ? theme.accent
                       : blended(theme.line, theme.mutedText, 0.15));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(option.rect).adjusted(0.5, 0.5, -0.5, -0.5), 2, 2);
    painter.restore();
}

bool isCut(const QFontMetrics& metrics, const QString& text, int flags, int width)
{
    return (flags & Qt::TextWordWrap) == 0 && !text.contains('\n') &&
           metrics.size(flags, text).width() > width;
}

class StudioStyle : public QProxyStyle {
public:
    StudioStyle() : QProxyStyle("Fusion") {}

    // Fusion outlines things in a shade of the window's colour, which vanishes when that is dark already.
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override
    {
        const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        if (!button || !currentTheme().dark ||
            (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton)) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            if (element == PE_FrameLineEdit)
                outlineDarkField(*option, *painter);
            const bool framesPopup = element == PE_Frame && widget && widget->windowType() == Qt::Popup;
            if ((element == PE_PanelMenu || framesPopup) && currentTheme().dark)
                qDrawPlainRect(painter, option->rect,
                               blended(currentTheme().line, currentTheme().mutedText, 0.4));
            return;
        }
        QStyleOptionButton outlined = *button;
        outlined.palette.setColor(QPalette::Window, currentTheme().mutedText);
        outlined.palette.setColor(QPalette::Highlight, currentTheme().accent);
        QProxyStyle::drawPrimitive(element, &outlined, painter, widget);
    }

    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override
    {
        QProxyStyle::drawComplexControl(control, option, painter, widget);
        if (const auto* number = qstyleoption_cast<const QStyleOptionSpinBox*>(option);
            number && number->frame)
            outlineDarkField(*option, *painter);
    }

    // Qt would cut the text of a narrow label or list in mid-letter, with no sign that there is more.
    void drawItemText(QPainter* painter, const QRect& rect, int flags, const QPalette& palette, bool enabled,
                      const QString& text, QPalette::ColorRole role) const override
    {
        const QFontMetrics metrics = painter->fontMetrics();
        const bool elides =
            (dynamic_cast<QLabel*>(painter->device()) || dynamic_cast<QComboBox*>(painter->device())) &&
            isCut(metrics, text, flags, rect.width());
        QProxyStyle::drawItemText(
            painter, rect, flags, palette, enabled,
            elides ? metrics.elidedText(text, Qt::ElideRight, rect.width(), flags) : text, role);
    }

    using QProxyStyle::polish;
    void polish(QWidget* widget) override
    {
        QProxyStyle::polish(widget);
        if (qobject_cast<QLabel*>(widget))
            widget->installEventFilter(this);
    }

    // Hovering over a label that is cut gives all of it.
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        auto* label = event->type() == QEvent::ToolTip ? qobject_cast<QLabel*>(watched) : nullptr;
        if (!label || label->wordWrap() || label->textFormat() == Qt::RichText ||
            label->sizeHint().width() <= label->width())
            return false;
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(),
                           plainToolTip(label->text()) + label->toolTip(), label);
        return true;
    }

    // The button that holds what a toolbar has no room for must be plain to see.
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override
    {
        return metric == PM_ToolBarExtensionExtent ? 22 : QProxyStyle::pixelMetric(metric, option, widget);
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override
    {
        return icon == SP_ToolBarHorizontalExtensionButton || icon == SP_ToolBarVerticalExtensionButton
                   ? themedIcon("more")
                   : QProxyStyle::standardIcon(icon, option, widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override
    {
        return hint == SH_DialogButtonBox_ButtonsHaveIcons
                   ? 0
                   : QProxyStyle::styleHint(hint, option, widget, extra);
    }
};

} // namespace

QStyle* makeStudioStyle()
{
    return new StudioStyle;
}

} // namespace kz
