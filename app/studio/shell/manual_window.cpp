#include "app/studio/shell/manual_window.h"

#include "app/studio/widgets/actions.h"
#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/theme.h"

#include <QtWidgets>

// A static library's data is linked only if something names it, and this may not be inside a namespace.
static void keepManualLinked()
{
    Q_INIT_RESOURCE(manual);
}

namespace kz {
namespace {

constexpr const char* contentsPage = "qrc:/manual/README.md#manual";
constexpr int pageUrlRole = Qt::UserRole;
constexpr int pageTextRole = Qt::UserRole + 1;

QString textOfPage(const QUrl& page)
{
    QFile file(':' + page.path());
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// What a link calls a heading: "The map's legend" is "the-maps-legend".
QString anchorOf(const QString& heading)
{
    static const QRegularExpression punctuation(R"([^\w\- ])",
                                                QRegularExpression::UseUnicodePropertiesOption);
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

/// Qt's Markdown has no anchors, no space round its headings, and pictures at their full size.
class ManualBrowser : public QTextBrowser {
protected:
    void doSetSource(const QUrl& page, QTextDocument::ResourceType type) override
    {
        QTextBrowser::doSetSource(page, type);
        dress();
        if (page.hasFragment())
            scrollToAnchor(page.fragment());
    }

    void backward() override
    {
        QTextBrowser::backward();
        const int place = verticalScrollBar()->value();
        dress();
        verticalScrollBar()->setValue(place);
    }

    void resizeEvent(QResizeEvent* event) override
    {
        QTextBrowser::resizeEvent(event);
        if (event->size().width() != event->oldSize().width())
            dress();
    }

private:
    void dress()
    {
        const int em = fontMetrics().height();
        QTextCursor cursor(document());
        cursor.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
            dressBlock(block, em);
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame))
                dressTable(*table, em);
        }
        cursor.endEditBlock();
    }

    static void dressTable(QTextTable& table, int em)
    {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorder(0);
        format.setCellSpacing(0);
        format.setCellPadding(em / 4.0);
        format.setBottomMargin(em / 2.0);
        table.setFormat(format);
        QTextTableCellFormat ruled;
        ruled.setBottomBorder(1);
        ruled.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        ruled.setBottomBorderBrush(currentTheme().line);
        for (int row = 0; row < table.rows(); ++row) {
            for (int column = 0; column < table.columns(); ++column)
                table.cellAt(row, column).setFormat(ruled);
        }
    }

    /// Gives the width at which it fits. Qt would shrink it by dropping pixels, which garbles a screenshot.
    qreal fitPicture(const QUrl& name, int mostWidth)
    {
        QImage picture(':' + source().resolved(name).path());
        const int width = std::min(picture.width(), mostWidth);
        if (const int pixels = qRound(width * devicePixelRatioF()); pixels < picture.width())
            picture = picture.scaledToWidth(pixels, Qt::SmoothTransformation);
        document()->addResource(QTextDocument::ImageResource, document()->baseUrl().resolved(name), picture);
        return width;
    }

    void dressBlock(const QTextBlock& block, int em)
    {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        format.setNonBreakableLines(false);
        if (format.hasProperty(QTextFormat::BlockCodeFence))
            format.setBackground(currentTheme().window);
        if (format.headingLevel() > 0) {
            format.setTopMargin(em);
            format.setBottomMargin(em / 2.0);
            QTextCharFormat anchor;
            anchor.setAnchor(true);
            anchor.setAnchorNames({anchorOf(block.text())});
            cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(anchor);
        }
        cursor.setBlockFormat(format);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            QTextCharFormat letters = range.format;
            if (letters.isImageFormat()) {
                letters.setProperty(QTextFormat::ImageWidth,
                                    fitPicture(letters.toImageFormat().name(), viewport()->width() - 3 * em));
            } else if (format.headingLevel() > 0) {
                // Code in a heading would otherwise be as small as the text.
                letters.setProperty(QTextFormat::FontSizeAdjustment, 4 - format.headingLevel());
                letters.setFontWeight(QFont::Bold);
            } else if (!letters.anchorHref().isEmpty()) {
                letters.setForeground(currentTheme().accent);
            } else {
                continue;
            }
            cursor.setPosition(block.position() + range.start);
            cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
            cursor.setCharFormat(letters);
        }
    }
};

} // namespace

ManualWindow::ManualWindow(QWidget* parent)
    : QDialog(parent)
    , m_search(new QLineEdit)
    , m_pages(new QListWidget)
    , m_text(new ManualBrowser)
{
    keepManualLinked();
    setWindowFlag(Qt::WindowMaximizeButtonHint);
    setWindowTitle("KillZone Studio Manual");
    m_search->setPlaceholderText("Search the manual");
    m_search->setAccessibleName("Search the manual");
    m_search->setToolTip(
        "Lists the pages that have these words. Enter goes to their next place on the page.");
    m_search->setClearButtonEnabled(true);
    m_pages->setAccessibleName("Pages");
    m_pages->setWordWrap(true);
    m_pages->setSpacing(1);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_pages->setFixedWidth(fontMetrics().averageCharWidth() * 32);
    m_text->setAccessibleName("Page");
    m_text->setOpenLinks(false);
    m_text->document()->setDocumentMargin(fontMetrics().height());
    QAction* back =
        makeAction(this, {"manual-back", "Back", "Alt+Left", "Go back to the page before.", "left"},
                   [this] { m_text->backward(); });
    back->setEnabled(false);
    makeAction(this, {"manual-find", "Search", "Ctrl+F", "Search the manual."},
               [this] { m_search->setFocus(); });

    auto* grid = new QGridLayout(this);
    grid->addWidget(buttonFor(back), 0, 0);
    grid->addWidget(m_search, 0, 1);
    grid->addWidget(m_pages, 1, 0, 1, 2);
    grid->addWidget(m_text, 0, 2, 2, 1);
    grid->setColumnStretch(2, 1);
    resizeOnScreen(this, {1000, 700});

    connect(m_text, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    connect(m_text, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    connect(m_text, &QTextBrowser::sourceChanged, this, &ManualWindow::showOpenPage);
    connect(m_search, &QLineEdit::textChanged, this, &ManualWindow::search);
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (m_text->find(m_search->text()))
            return;
        m_text->moveCursor(QTextCursor::Start);
        m_text->find(m_search->text());
    });
    connect(m_pages, &QListWidget::currentItemChanged, this, [this](const QListWidgetItem* item) {
        if (item) {
            m_text->setSource(item->data(pageUrlRole).toUrl());
            m_text->find(m_search->text());
        }
    });
    listPages();
    m_pages->setCurrentRow(0);
    m_search->setFocus();
}

void ManualWindow::listPages()
{
    // A row of the front page's table of contents: its reader, if it is that reader's first, and its page.
    static const QRegularExpression row(R"(^\| (?:\*\*(.+)\*\* )?\| \[(.+)\]\((.+\.md)\) \|)",
                                        QRegularExpression::MultilineOption);
    const auto addPage = [this](const QString& title, const QUrl& page) {
        auto* item = new QListWidgetItem(title, m_pages);
        item->setData(pageUrlRole, page);
        item->setData(pageTextRole, textOfPage(page).simplified());
    };
    const QUrl contents(contentsPage);
    addPage("Contents", contents);
    QFont bold = m_pages->font();
    bold.setBold(true);
    for (const QRegularExpressionMatch& match : row.globalMatch(textOfPage(contents))) {
        if (match.hasCaptured(1)) {
            auto* heading = new QListWidgetItem(match.captured(1), m_pages);
            heading->setFlags(Qt::NoItemFlags);
            heading->setFont(bold);
            heading->setForeground(currentTheme().mutedText);
        }
        addPage(match.captured(2), contents.resolved(match.captured(3)));
    }
}

void ManualWindow::search(const QString& words)
{
    QListWidgetItem* first = nullptr;
    for (int row = m_pages->count(); row-- > 0;) {
        QListWidgetItem* item = m_pages->item(row);
        item->setHidden(
            !item->data(pageTextRole).toString().contains(words.simplified(), Qt::CaseInsensitive));
        first = item->isHidden() ? first : item;
    }
    if (first && (!m_pages->currentItem() || m_pages->currentItem()->isHidden()))
        m_pages->setCurrentItem(first);
    if (words.isEmpty())
        return;
    m_text->moveCursor(QTextCursor::Start);
    m_text->find(words);
}

void ManualWindow::follow(const QUrl& link)
{
    const QUrl target = m_text->source().resolved(link);
    if (target.scheme() != "qrc")
        QDesktopServices::openUrl(target);
    else if (QFileInfo(':' + target.path()).isFile())
        m_text->setSource(target, QTextDocument::MarkdownResource);
    else
        QToolTip::showText(QCursor::pos(), "That file comes with the Studio's source code.", m_text);
}

void ManualWindow::showOpenPage(const QUrl& page)
{
    const QSignalBlocker quiet(m_pages);
    for (int row = 0; row < m_pages->count(); ++row) {
        if (m_pages->item(row)->data(pageUrlRole).toUrl().path() == page.path())
            m_pages->setCurrentRow(row);
    }
}

void showManual(QWidget* window)
{
    auto* manual = window->findChild<ManualWindow*>();
    if (!manual) {
        manual = new ManualWindow(window);
        manual->setAttribute(Qt::WA_DeleteOnClose);
    }
    manual->show();
    manual->raise();
    manual->activateWindow();
}

} // namespace kz
