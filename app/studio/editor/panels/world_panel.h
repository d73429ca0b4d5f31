#pragma once

#include <QWidget>

namespace kz {

class EditSession;

/// The world's name and its rules.
class WorldPanel : public QWidget {
public:
    explicit WorldPanel(EditSession& session);
};

} // namespace kz
