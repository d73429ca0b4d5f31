#include "app/studio/hosting/link_dialog.h"

#include "app/studio/widgets/number_field.h"

#include <QtWidgets>

namespace kz {
namespace {

struct Preset {
    const char* name;
    LinkProfile profile;
};

constexpr std::array<Preset, 5> presets{{
    {"A perfect line", {}},
    {"An Atari in the same room", {19200, 5, 0, 0}},
    {"An Atari across an ocean", {19200, 100, 20, 0}},
    {"A noisy cable", {19200, 5, 0, 0.005}},
    {"A 2400-baud modem", {2400, 60, 10, 0}},
}};

} // namespace

LinkDialog::LinkDialog(QWidget* parent)
    : QDialog(parent)
    , m_preset(new QComboBox)
    , m_baud(new NumberField(0, 1'000'000))
    , m_delay(new NumberField(0, 2000))
    , m_jitter(new NumberField(0, 2000))
    , m_loss(new NumberField(0, 20, 2))
    , m_onBots(new QCheckBox("&Bots"))
    , m_onPlayer(new QCheckBox("My own &player"))
{
    setWindowTitle("Link Simulator");
    auto* form = new QFormLayout(this);
    m_preset->setObjectName("link.preset");
    m_preset->setPlaceholderText("Custom");
    for (const Preset& preset : presets)
        m_preset->addItem(preset.name);
    m_preset->setCurrentIndex(0);
    form->addRow("&Line", m_preset);

    const auto addField = [&](NumberField* field, const char* id, const char* label, const char* unit,
                              const char* help) {
        field->setObjectName(id);
        field->setSuffix(unit);
        field->setToolTip(help);
        field->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        form->addRow(label, field);
        connect(field, &NumberField::valueChanged, this, &LinkDialog::edited);
    };
    addField(m_baud, "link.baud", "&Speed", " baud", "Ten bits carry a byte.");
    addField(m_delay, "link.delay", "&Delay", " ms", "Each way, so half the round trip.");
    addField(m_jitter, "link.jitter", "&Jitter", " ms", "Up to this much more delay, at random.");
    addField(m_loss, "link.loss", "Bytes l&ost", " %", "The chance that any one byte never arrives.");
    m_baud->setSpecialValueText("No limit");
    m_baud->setSingleStep(1200);
    m_delay->setSingleStep(10);
    m_jitter->setSingleStep(10);
    m_loss->setSingleStep(0.1);

    m_onBots->setObjectName("link.bots");
    m_onPlayer->setObjectName("link.player");
    for (QCheckBox* box : {m_onBots, m_onPlayer}) {
        box->setChecked(true);
        form->addRow(box == m_onBots ? "Put it on" : "", box);
        connect(box, &QCheckBox::toggled, this, &LinkDialog::changed);
    }
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_preset, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index >= 0)
            showProfile(presets[index].profile);
    });
}

LinkProfile LinkDialog::profile() const
{
    return {m_baud->wholeValue(), m_delay->wholeValue(), m_jitter->wholeValue(), m_loss->value() / 100};
}

LinkProfile LinkDialog::forBots() const
{
    return m_onBots->isChecked() ? profile() : LinkProfile{};
}

LinkProfile LinkDialog::forPlayer() const
{
    return m_onPlayer->isChecked() ? profile() : LinkProfile{};
}

void LinkDialog::showProfile(const LinkProfile& shown)
{
    m_baud->showValue(shown.baud);
    m_delay->showValue(shown.delayMs);
    m_jitter->showValue(shown.jitterMs);
    m_loss->showValue(shown.byteLoss * 100);
    emit changed();
}

void LinkDialog::edited()
{
    const auto same = std::ranges::find(presets, profile(), &Preset::profile);
    m_preset->setCurrentIndex(same != presets.end() ? static_cast<int>(same - presets.begin()) : -1);
    emit changed();
}

} // namespace kz
