#pragma once

#include <QDoubleSpinBox>

#include <optional>

namespace kz {

/// Reads "0.7" and "0,7" alike, in any locale and any script's digits.
std::optional<double> parseNumber(const QString& text);

/// A spin box that takes what parseNumber() does. It reports a typed value once it is complete, brought
/// within the range, and leaves the wheel to a scrolling form until it has the focus.
class NumberField : public QDoubleSpinBox {
    Q_OBJECT

public:
    NumberField(double lowest, double highest, int places = 0, QWidget* parent = nullptr);

    int wholeValue() const { return qRound(value()); }
    /// Sets the value without signalling, and without disturbing typing if it is unchanged.
    void showValue(double number);

    QValidator::State validate(QString& input, int& position) const override;
    void fixup(QString&) const override {}
    double valueFromText(const QString& input) const override;
    QString textFromValue(double number) const override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    QString bare(QString input) const;
};

} // namespace kz
