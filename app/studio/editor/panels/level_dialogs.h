#pragma once

#include "engine/world/world.h"

#include <QDialog>

class QButtonGroup;
class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QSlider;

namespace kz {

class EditSession;
class MapView;
class NumberField;

/// A form with a width and a height beside a live picture of the result. It deletes itself when closed.
class LevelDialog : public QDialog {
    Q_OBJECT

protected:
    LevelDialog(const QString& title, EditSession& edited, QWidget* parent);

    virtual void refresh() = 0;

    EditSession& session() const { return m_session; }
    QFormLayout* form() const { return m_form; }
    QDialogButtonBox* buttons() const { return m_buttons; }
    MapView* preview() const { return m_preview; }
    QSize chosenSize() const;
    NumberField* addNumber(const QString& label, int lowest, int highest, int value);

private:
    EditSession& m_session;
    QFormLayout* m_form;
    QDialogButtonBox* m_buttons;
    MapView* m_preview;
    NumberField* m_width;
    NumberField* m_height;
};

class ResizeDialog : public LevelDialog {
    Q_OBJECT

public:
    ResizeDialog(EditSession& edited, QWidget* parent);

private:
    void refresh() override;
    void applyTo(World& world) const;

    QButtonGroup* m_anchor;
    QComboBox* m_fill;
};

class GenerateDialog : public LevelDialog {
    Q_OBJECT

public:
    GenerateDialog(EditSession& edited, QWidget* parent);

private:
    void refresh() override;
    QSlider* addSlider(const QString& label, int value);

    QComboBox* m_kind;
    NumberField* m_seed;
    QSlider* m_openness;
    QSlider* m_scenery;
};

} // namespace kz
