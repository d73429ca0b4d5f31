#pragma once

#include "app/studio/document/world_document.h"
#include "engine/import/art/art_file.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QSpinBox;

namespace kz {

/// Shows the drawings in a file, asks what the file does not say, and adds the chosen ones to the world.
class ArtImportDialog : public QDialog {
public:
    ArtImportDialog(WorldDocument& document, QString path, QWidget* parent);

    void accept() override;

private:
    QFormLayout* makeChoices();
    void read(const ArtChoices& choices);
    void readAgain();
    void showCount();

    WorldDocument& m_document;
    QString m_path;
    QByteArray m_bytes;
    ArtFile m_file;
    QSpinBox* m_cell = nullptr;
    QSpinBox* m_gap = nullptr;
    QSpinBox* m_margin = nullptr;
    QCheckBox* m_clear = nullptr;
    QComboBox* m_mode = nullptr;
    QCheckBox* m_twoFrames = nullptr;
    QCheckBox* m_takePalette = nullptr;
    QListWidget* m_list;
    QLabel* m_findings;
    QPushButton* m_import = nullptr;
};

} // namespace kz
