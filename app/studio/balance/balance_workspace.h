#pragma once

#include "app/studio/common/workspace.h"

class QTabWidget;

namespace kz {

class Tuning;
class WorldDocument;

/// Where combat is tuned.
class BalanceWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit BalanceWorkspace(WorldDocument& document, QWidget* parent = nullptr);

protected:
    void sizeDocks() override;

private:
    Tuning* m_tuning;
    QTabWidget* m_pages;
};

} // namespace kz
