#include "app/studio/balance/findings_view.h"

#include "app/studio/widgets/theme.h"

#include <QAbstractTextDocumentLayout>

namespace kz {

FindingsView::FindingsView(const QString& name)
{
    setAccessibleName(name);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    document()->setDocumentMargin(2);
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &QWidget::updateGeometry);
}

void FindingsView::setFindings(const Findings& findings)
{
    if (std::exchange(m_findings, findings) != findings)
        showFindings();
}

void FindingsView::showFindings()
{
    const Theme& theme = currentTheme();
    // In the order of Finding::Tone.
    const std::array<std::pair<QColor, QString>, 3> marks{
        {{theme.mutedText, "•"}, {theme.good, "✓"}, {theme.warning, "▲"}}};
    QString html;
    for (const Finding& finding : m_findings) {
        const auto& [colour, mark] = marks.at(static_cast<size_t>(finding.tone));
        html += QString("<tr><td width=20 align=center><font color='%1'>%2</font></td><td>%3</td></tr>")
                    .arg(colour.name(), mark, finding.text.toHtmlEscaped());
    }
    setHtml("<table cellspacing=0 cellpadding=1>" + html + "</table>");
}

QSize FindingsView::sizeHint() const
{
    return {0, m_findings.empty() ? 0 : qCeil(document()->size().height()) + 1};
}

QSize FindingsView::minimumSizeHint() const
{
    return {0, std::min(sizeHint().height(), 2 * fontMetrics().lineSpacing())};
}

void FindingsView::changeEvent(QEvent* event)
{
    QTextBrowser::changeEvent(event);
    if (isThemeChange(event))
        showFindings();
}

} // namespace kz
