#pragma once

#include "app/studio/balance/matches/match_report.h"

#include <QTabWidget>

namespace kz {

class BarPlot;
class FindingsView;
class LeadPlot;
class LengthPlot;
class WorldDocument;

/// A tab for each question about whole matches, with its answer in sentences over its plots. Only those that
/// the document's world raises are offered, and where that leaves one page there are no tabs.
class MatchPages : public QTabWidget {
    Q_OBJECT

public:
    enum class Source : uint8_t { Playtest, Live };
    enum class Offer : uint8_t { Always, WithMatches, InContests, InCooperation, WithThings, WithStarts };

    MatchPages(const WorldDocument& document, Source source);

    void addPage(const QString& title, const QString& help, QWidget* page, Offer offer);
    /// `preface` goes before the verdict, and is all that is said while there is nothing to show.
    void setReports(const ReportPair& reports, const Findings& preface);

signals:
    /// An index into the shown report's matches.
    void matchClicked(int match);

private:
    bool isOffered(Offer offer) const;
    void offerPages();

    const WorldDocument& m_document;
    std::vector<Offer> m_offers;
    bool m_hasStarts = false;
    FindingsView* m_verdict;
    FindingsView* m_funnelFindings;
    FindingsView* m_leadFindings;
    FindingsView* m_startsFindings;
    BarPlot* m_wins;
    LengthPlot* m_lengths;
    BarPlot* m_funnel;
    LeadPlot* m_lead;
    BarPlot* m_starts;
};

/// Sentences over a row of panels.
QWidget* answerPage(FindingsView* findings, const QList<QWidget*>& panels);

} // namespace kz
