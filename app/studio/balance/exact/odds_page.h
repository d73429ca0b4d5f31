#pragma once

#include <QWidget>

namespace kz {

class Tuning;

/// Everything that can be worked out exactly, following each edit.
class OddsPage : public QWidget {
    Q_OBJECT

public:
    explicit OddsPage(Tuning& tuning, QWidget* parent = nullptr);
};

} // namespace kz
