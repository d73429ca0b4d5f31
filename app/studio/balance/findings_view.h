#pragma once

#include "engine/balance/matches/verdict.h"

#include <QTextBrowser>

namespace kz {

/// An answer in sentences, each marked by its tone. It is as tall as they are, and scrolls where there is no
/// room.
class FindingsView : public QTextBrowser {
public:
    explicit FindingsView(const QString& name);

    void setFindings(const Findings& findings);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void showFindings();

    Findings m_findings;
};

} // namespace kz
