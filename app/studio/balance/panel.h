#pragma once

#include <QComboBox>
#include <QFrame>

class QBoxLayout;
class QLabel;
class QTabBar;

namespace kz {

/// A titled card for a plot and its controls. With several views, the titles are tabs. Controls that do not
/// fit beside them go on a line of their own.
class Panel : public QFrame {
    Q_OBJECT

public:
    struct View {
        QString title;
        QWidget* content; ///< A Plot gets an export button.
        QList<QWidget*> controls;
    };

    explicit Panel(const std::vector<View>& views, QWidget* parent = nullptr);

    /// Only for one of several views.
    void setViewOffered(int view, bool offered);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return {minimumSizeHint().width(), QFrame::sizeHint().height()}; }

signals:
    void viewShown(int view);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QBoxLayout* m_header;
    QTabBar* m_tabs = nullptr;
};

/// A control for a panel: as wide as the text that it shows, and narrower only where there is no room.
class FittingChoice : public QComboBox {
public:
    FittingChoice(const QString& name, const QString& help);

    QSize sizeHint() const override { return sizeFor(fontMetrics().horizontalAdvance(currentText())); }
    QSize minimumSizeHint() const override { return sizeFor(2 * fontMetrics().height()); }
    void showPopup() override;

private:
    QSize sizeFor(int textWidth) const;
};

/// Keeps the chosen text if it is still among them. Nothing is signalled.
void setChoices(QComboBox& box, const QStringList& texts);

/// Over some rows of a form.
QLabel* formHeading(const QString& text);

/// A button that offers both ways to export the subject.
QWidget* exportButton(const QWidget& subject, const std::function<void()>& asPng,
                      const std::function<void()>& asCsv);
/// Asks for a file name, and saves a picture of the widget there.
void exportPicture(QWidget& widget, const QString& title);

} // namespace kz
