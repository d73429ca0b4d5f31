#include "app/studio/shell/manual_window.h"
#include "tests/support/paths.h"
#include "tests/support/suite.h"

#include <QtWidgets>

using namespace kz;

/// The README and docs/, as the Studio's Help shows them.
class ManualTest : public QObject {
    Q_OBJECT

    struct Page {
        QStringList anchors;
        QList<QUrl> targets; ///< Of its links and pictures.
    };

    QHash<QString, Page> m_pages; ///< By their paths among the resources.

    static Page read(const QTextBrowser& browser)
    {
        Page page;
        for (QTextBlock block = browser.document()->begin(); block.isValid(); block = block.next()) {
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                const QTextCharFormat& format = range.format;
                page.anchors += format.anchorNames();
                const QString target =
                    format.isImageFormat() ? format.toImageFormat().name() : format.anchorHref();
                if (!target.isEmpty())
                    page.targets << browser.source().resolved(target);
            }
        }
        return page;
    }

private slots:
    void initTestCase()
    {
        const ManualWindow manual(nullptr);
        auto* list = manual.findChild<QListWidget*>();
        const auto* browser = manual.findChild<QTextBrowser*>();
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->flags().testFlag(Qt::ItemIsSelectable)) {
                list->setCurrentRow(row);
                m_pages[browser->source().path()] = read(*browser);
            }
        }
    }

    void theContentsListEveryPage()
    {
        const QStringList files = QDir(test::sourcePath("docs")).entryList({"*.md"});
        for (const QString& file : files)
            QVERIFY2(m_pages.contains("/manual/docs/" + file), qPrintable(file));
        QCOMPARE(m_pages.size(), files.size() + 1);
    }

    void everyLinkAnchorAndPictureResolves()
    {
        QStringList broken;
        for (const auto& [path, page] : m_pages.asKeyValueRange()) {
            for (const QUrl& target : page.targets) {
                if (target.scheme() != "qrc")
                    continue;
                if (!QFileInfo(':' + target.path()).isFile() ||
                    (target.hasFragment() &&
                     !m_pages.value(target.path()).anchors.contains(target.fragment())))
                    broken << path + " -> " + target.toString();
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
    }

    void everyPictureIsShown()
    {
        QSet<QString> shown;
        for (const Page& page : std::as_const(m_pages)) {
            for (const QUrl& target : page.targets)
                shown << target.path();
        }
        const QStringList files = QDir(test::sourcePath("docs/images")).entryList(QDir::Files);
        QVERIFY(!files.isEmpty());
        for (const QString& file : files)
            QVERIFY2(shown.contains("/manual/docs/images/" + file), qPrintable(file));
    }

    void theListMarksThePageThatALinkLeadsTo()
    {
        const ManualWindow manual(nullptr);
        const auto* list = manual.findChild<QListWidget*>();
        QCOMPARE(list->currentRow(), 0);
        emit manual.findChild<QTextBrowser*>()->anchorClicked(QUrl("docs/rules.md#fights"));
        QCOMPARE(list->currentItem()->text(), "The rules");
    }

    void itOpensAtTheContents()
    {
        ManualWindow manual(nullptr);
        manual.show();
        QVERIFY(QTest::qWaitForWindowExposed(&manual));
        const auto* browser = manual.findChild<QTextBrowser*>();
        const QTextCursor heading = browser->document()->find(QRegularExpression("^Manual$"));
        QVERIFY(!heading.isNull());
        QVERIFY(browser->viewport()->rect().intersects(browser->cursorRect(heading)));
    }
};

KZ_TEST_SUITE(ManualTest)
#include "manual_test.moc"
