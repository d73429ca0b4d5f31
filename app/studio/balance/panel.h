#pragma once

#include <QFrame>

namespace kz {

/// A titled card for a plot and its controls. With several views, the titles are tabs.
class Panel : public QFrame {
    Q_OBJECT

public:
    struct View {
        QString title;
        QWidget* content; ///< A Plot gets an export button.
        QList<QWidget*> controls;
    };

    explicit Panel(const std::vector<View>& views, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

/// A button that offers both ways to export the subject.
QWidget* exportButton(const QWidget& subject, const std::function<void()>& asPng,
                      const std::function<void()>& asCsv);

} // namespace kz
