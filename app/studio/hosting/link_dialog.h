#pragma once

#include "netclient/link_simulator.h"

#include <QDialog>

class QCheckBox;
class QComboBox;

namespace kz {

class NumberField;

/// Chooses the bad line that bots and the local player are put behind. Changes apply as they are made.
class LinkDialog : public QDialog {
    Q_OBJECT

public:
    explicit LinkDialog(QWidget* parent = nullptr);

    LinkProfile forBots() const;
    LinkProfile forPlayer() const;

signals:
    void changed();

private:
    LinkProfile profile() const;
    void showProfile(const LinkProfile& shown);
    void edited();

    QComboBox* m_preset;
    NumberField* m_baud;
    NumberField* m_delay;
    NumberField* m_jitter;
    NumberField* m_loss;
    QCheckBox* m_onBots;
    QCheckBox* m_onPlayer;
};

} // namespace kz
