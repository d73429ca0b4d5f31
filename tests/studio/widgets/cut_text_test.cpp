#include "app/studio/widgets/small_widgets.h"
#include "app/studio/widgets/theme.h"
#include "tests/support/suite.h"

#include <QtWidgets>

using namespace kz;

class CutTextTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(ThemeChoice::Light); }

    void aNarrowLabelEndsInDotsAndHoveringGivesTheRest()
    {
        const QString whole = "The <b>River</b> Meadow by night";
        const std::unique_ptr<QLabel> label(hintLabel(whole));
        label->setWordWrap(false);
        label->setFixedSize(100, 20);
        const QImage cut = label->grab().toImage();
        QHelpEvent hover(QEvent::ToolTip, {}, {});
        QCoreApplication::sendEvent(label.get(), &hover);
        QCOMPARE(QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText(), whole);
        label->setText(label->fontMetrics().elidedText(whole, Qt::ElideRight, 100));
        QCOMPARE(cut, label->grab().toImage());
    }

    void aLabelOfItsOwnWidthIsWhole()
    {
        QLabel label;
        for (const char* text : {"Walls", "1 of 16 players", "Kill points, if any", "Привет"}) {
            label.setText(text);
            const QRect own({}, label.sizeHint());
            label.setFixedSize(own.size());
            const QImage tight = label.grab().toImage();
            label.setFixedWidth(500);
            QCOMPARE(tight, label.grab(own).toImage());
            label.setMinimumSize(0, 0);
        }
    }

    void aNarrowListEndsInDots()
    {
        QComboBox box;
        box.setFixedWidth(100);
        const auto pictureOf = [&box](const QString& text) {
            box.clear();
            box.addItem(text);
            return box.grab().toImage();
        };
        const QImage cut = pictureOf(QString("m").repeated(20));
        bool matches = false;
        for (int kept = 1; kept < 6; ++kept)
            matches |= cut == pictureOf(QString("m").repeated(kept) + "…");
        QVERIFY(matches);
    }
};

KZ_TEST_SUITE(CutTextTest)
#include "cut_text_test.moc"
