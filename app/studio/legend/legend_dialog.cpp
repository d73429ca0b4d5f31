#include "app/studio/legend/legend_dialog.h"

#include "app/studio/legend/legend_preview.h"
#include "app/studio/legend/mark_table.h"
#include "app/studio/widgets/small_widgets.h"
#include "engine/import/levels.h"
#include "engine/world/words.h"

#include <QtWidgets>

namespace kz {
namespace {

class LegendDialog : public QDialog {
public:
    LegendDialog(QWidget* parent, const LegendQuestion& question)
        : QDialog(parent)
        , m_question(&question)
        , m_marks(new MarkTable(question.world))
    {
        setWindowTitle(question.title);
        layOut();
        readLayer(question.choices.layer, question.choices.legend);
        m_layers->addItems(m_file.layers);
        m_layers->setCurrentText(m_file.layer);
        m_layerRow->setVisible(m_file.layers.size() > 1);
        m_mapsPane->setVisible(m_file.maps.size() > 1);

        connect(m_layers, &QComboBox::textActivated, this,
                [this](const QString& layer) { readLayer(layer, {}); });
        connect(m_maps, &QListWidget::currentRowChanged, this, [this] { refresh(); });
        connect(m_maps, &QListWidget::itemSelectionChanged, this, [this] { refresh(); });
        connect(m_marks, &MarkTable::meaningsChanged, this, [this] { refresh(); });
        connect(m_marks, &MarkTable::chosenMarksChanged, this,
                [this] { m_view->setChosenMarks(m_marks->chosenMarks()); });
        connect(m_view, &LegendPreview::markClicked, m_marks, &MarkTable::chooseMark);
        connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        m_view->setChosenMarks(m_marks->chosenMarks());
        m_marks->setFocus();
    }

    MapChoices choices() const
    {
        MapChoices answer{m_file.layer, {}, chosenMaps()};
        for (const MarkId mark : marksByCount(countMarks(m_file)))
            answer.legend[m_file.marks[mark].text] = m_marks->meanings()[mark];
        // Maps that are added to the file later are then opened too.
        if (answer.maps.size() == m_file.maps.size())
            answer.maps.clear();
        return answer;
    }

private:
    void layOut()
    {
        m_lead->setTextFormat(Qt::PlainText);
        m_lead->setWordWrap(true);
        m_layers->setAccessibleName("Layer");
        m_maps->setAccessibleName("Maps");
        m_maps->setSelectionMode(m_question->mostMaps > 1 ? QAbstractItemView::ExtendedSelection
                                                          : QAbstractItemView::SingleSelection);
        m_maps->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_view->setAccessibleName("Preview");
        m_buttons->button(QDialogButtonBox::Ok)->setText(m_question->verb);

        auto* layerForm = new QFormLayout(m_layerRow);
        layerForm->setContentsMargins({});
        layerForm->addRow("&Layer with the walls", m_layers);
        auto* maps = new QVBoxLayout(m_mapsPane);
        maps->setContentsMargins({});
        maps->addWidget(m_maps);
        maps->addWidget(m_mapCount);
        m_mapsPane->setFixedWidth(fontMetrics().averageCharWidth() * 24);
        auto* side = new QVBoxLayout;
        side->addWidget(m_layerRow);
        side->addWidget(m_marks);
        auto* middle = new QHBoxLayout;
        middle->addWidget(m_mapsPane);
        middle->addWidget(m_view, 1);
        middle->addLayout(side);
        auto* bottom = new QHBoxLayout;
        bottom->addWidget(m_summary, 1);
        bottom->addWidget(m_buttons);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_lead);
        column->addLayout(middle, 1);
        column->addLayout(bottom);
        resizeOnScreen(this, {940, 560});
    }

    void readLayer(const QString& layer, const Legend& given)
    {
        const std::vector<int> before = m_maps->count() == 0 ? m_question->choices.maps : chosenMaps();
        const QSignalBlocker quiet(m_maps);
        m_file = m_question->read(layer);
        const Guess guess = guessLegend(m_file, given);
        m_marks->setMarks(m_file, guess.meanings);
        const QString doubt = m_file.layerChoice == LayerChoice::Unclear
                                  ? "it is not clear which layer holds the walls"
                                  : guess.doubt;
        const QString surplus = QString("There are %1 maps, and room for %2: choose among them on the left. ")
                                    .arg(m_file.maps.size())
                                    .arg(m_question->mostMaps);
        m_lead->setText((std::ssize(m_file.maps) > m_question->mostMaps ? surplus : "") +
                        (doubt.isEmpty() ? "" : asSentence(doubt) + ' ') +
                        "Choose a mark in the list or on the map, and say what it means.");
        listMaps(before);
        refresh();
    }

    void listMaps(const std::vector<int>& chosen)
    {
        m_maps->clear();
        int selected = 0;
        for (int index = 0; index < std::ssize(m_file.maps); ++index) {
            const MarkGrid& grid = m_file.maps[index];
            auto* row = new QListWidgetItem(QString("%1. %2").arg(index + 1).arg(grid.name), m_maps);
            const bool wanted = chosen.empty() ? grid.fault.isEmpty() && selected < m_question->mostMaps
                                               : std::ranges::count(chosen, index) > 0;
            if (wanted && selected++ == 0)
                m_maps->setCurrentRow(index);
            row->setSelected(wanted);
        }
    }

    std::vector<int> chosenMaps() const
    {
        std::vector<int> chosen;
        for (const QModelIndex& row : m_maps->selectionModel()->selectedRows())
            chosen.push_back(row.row());
        std::ranges::sort(chosen);
        return chosen;
    }

    /// Why the choices cannot be taken as they are.
    QString obstacle(const std::vector<int>& chosen) const
    {
        if (chosen.empty() || std::ssize(chosen) > m_question->mostMaps)
            return QString("choose 1 to %1 maps").arg(m_question->mostMaps);
        World world = m_question->world;
        const Problems faults = makeLevels(world, m_file, chosen, m_marks->meanings()).problems;
        return faults.empty() ? QString() : faults.front().message;
    }

    void refresh()
    {
        const std::vector<int> chosen = chosenMaps();
        m_mapCount->setText(QString("%1 of %2 maps chosen; at most %3.%4")
                                .arg(chosen.size())
                                .arg(m_file.maps.size())
                                .arg(m_question->mostMaps)
                                .arg(m_question->mostMaps > 1 ? " Shift or Ctrl chooses several." : ""));
        const QString fault = m_file.maps.empty() ? m_file.problems.at(0).message : obstacle(chosen);
        m_buttons->button(QDialogButtonBox::Ok)->setEnabled(fault.isEmpty());
        m_view->setVisible(!m_file.maps.empty());
        const QString shown = m_file.maps.empty() ? QString() : preview(std::max(0, m_maps->currentRow()));
        m_summary->setText(fault.isEmpty() ? shown : asSentence(fault));
    }

    /// Returns what there is to say of the map.
    QString preview(int map)
    {
        World world = m_question->world;
        const std::vector<Level> levels = makeLevels(world, m_file, {map}, m_marks->meanings()).levels;
        const Level level = levels.empty() ? Level{{}, TerrainGrid(minLevelWidth, 1)} : levels.front();
        m_view->showMap(m_file, map, world, level);
        QString said = QString("%1 × %2 cells; walls: %3. ")
                           .arg(level.terrain.width())
                           .arg(level.terrain.height())
                           .arg(level.terrain.count(Terrain::Wall));
        Problems doubts = doubtsAbout(levels);
        if (const auto warning = std::ranges::find(m_file.problems, Severity::Warning, &Problem::severity);
            warning != m_file.problems.end())
            doubts.push_back(*warning);
        for (const Problem& doubt : doubts)
            said += asSentence(doubt.message) + ' ';
        return said;
    }

    const LegendQuestion* m_question;
    MapFile m_file;
    QLabel* m_lead = new QLabel;
    QWidget* m_mapsPane = new QWidget;
    QListWidget* m_maps = new QListWidget;
    QLabel* m_mapCount = hintLabel({}, "mapCount");
    LegendPreview* m_view = new LegendPreview;
    QWidget* m_layerRow = new QWidget;
    QComboBox* m_layers = new QComboBox;
    MarkTable* m_marks;
    QLabel* m_summary = hintLabel({}, "summary");
    QDialogButtonBox* m_buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

bool needsAsking(const MapFile& file, int mostMaps)
{
    const auto isUsable = [](const MarkGrid& grid) { return grid.fault.isEmpty(); };
    if (std::ranges::none_of(file.maps, isUsable))
        return false;
    const bool takesAll = std::ssize(file.maps) <= mostMaps && std::ranges::all_of(file.maps, isUsable);
    return file.layerChoice == LayerChoice::Unclear || !takesAll || !guessLegend(file).doubt.isEmpty();
}

std::optional<MapChoices> askLegend(QWidget* parent, const LegendQuestion& question)
{
    LegendDialog dialog(parent, question);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.choices()) : std::nullopt;
}

} // namespace kz
