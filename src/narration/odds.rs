//! Odds, hints and simulations, for people to read.

use super::{Page, player_name};
use crate::analysis::{Odds, Share, Tally};
use crate::game::Game;

const BAR: usize = 30;
const HISTOGRAM_ROWS: usize = 8;

impl Page {
    pub fn odds(&mut self, game: &Game, odds: &Odds) {
        let games = odds.games.unwrap_or(0);
        if odds.games.is_none() {
            say!(self, "Chances de vitória (exatas)", "Chances of winning (exact)");
        } else {
            say!(
                self,
                "Chances de vitória (estimadas em {games} jogos, margem de 95%)",
                "Chances of winning (estimated from {games} games, 95% margin)"
            );
        }
        self.shares(game, odds.shares.iter().copied().enumerate());
        if odds.games.is_some() {
            self.policy(game);
        }
    }

    pub fn hint(&mut self, game: &Game, ranking: &[(usize, Share)]) {
        let lang = self.lang;
        let name = |seat| player_name(game, seat, lang);
        let who = name(game.turn());
        let method = if game.seats() == 2 {
            lang.pick("exata", "exact")
        } else {
            lang.pick("estimada, margem de 95%", "estimated, 95% margin")
        };
        say!(
            self,
            "Chance de {who} ({method}), se voltar ao início:",
            "Chance of {who} ({method}), after sending back:"
        );
        self.shares(game, ranking.iter().copied());
        for pair in ranking.windows(2).filter(|pair| pair[0].1.is_close_to(pair[1].1)) {
            let (a, b) = (name(pair[0].0), name(pair[1].0));
            say!(self, "Não dá para distinguir {a} de {b}.", "{a} and {b} cannot be told apart.");
        }
        self.policy(game);
    }

    /// `asked` is how many games were wanted, which an interrupted run falls short of.
    pub fn simulation(&mut self, game: &Game, tally: &Tally, asked: u64) {
        let games = tally.games();
        if games < asked {
            say!(
                self,
                "Interrompido após {games} de {asked} jogos.",
                "Stopped after {games} of {asked} games."
            );
        }
        let s = if games == 1 { "" } else { "s" };
        say!(
            self,
            "Vitórias em {games} jogo{s} (margem de 95%)",
            "Wins in {games} game{s} (95% margin)"
        );
        self.shares(game, tally.shares().into_iter().enumerate());
        self.policy(game);
        let (mean, median, p99) = (tally.mean_rolls(), tally.percentile(50), tally.percentile(99));
        say!(
            self,
            "Duração em jogadas (média: {mean:.2}, mediana: {median}, percentil 99: {p99})",
            "Length in rolls (mean: {mean:.2}, median: {median}, 99th percentile: {p99})"
        );
        self.histogram(tally);
        self.heat_strip(&tally.landings[1..]);
    }

    fn shares(&mut self, game: &Game, shares: impl Iterator<Item = (usize, Share)>) {
        for (seat, Share { win, margin, .. }) in shares {
            let margin = if margin > 0.0 {
                format!(" ± {:.2}", (margin * 100.0).max(0.01))
            } else {
                String::new()
            };
            self.bar(
                format!("{:8} {:6.2}%{margin}", player_name(game, seat, self.lang), win * 100.0),
                win,
            );
        }
    }

    fn policy(&mut self, game: &Game) {
        if matches!(game, Game::Race(_)) && game.seats() > 2 {
            say!(
                self,
                "Supõe que todos mandam de volta o adversário mais adiantado.",
                "Assumes that everybody sends back the opponent furthest ahead."
            );
        }
    }

    /// Even rows from the shortest game to the 99th percentile, and one row for the rest.
    fn histogram(&mut self, tally: &Tally) {
        let (first, last) = (tally.percentile(0), tally.percentile(99));
        let step = (last + 1 - first).div_ceil(HISTOGRAM_ROWS);
        let mut spans: Vec<_> = (first..=last)
            .step_by(step)
            .map(|from| from..(from + step).min(tally.lengths.len()))
            .collect();
        spans.extend(
            spans.last().map(|span| span.end..tally.lengths.len()).filter(|rest| !rest.is_empty()),
        );
        let counts: Vec<u64> =
            spans.iter().map(|span| tally.lengths[span.clone()].iter().sum()).collect();
        let (most, digits) =
            (counts.iter().copied().max().unwrap_or(1), tally.lengths.len().to_string().len());
        for (span, games) in spans.into_iter().zip(counts) {
            let percent = 100.0 * games as f64 / tally.games() as f64;
            let to = if span.len() > 1 { format!("-{}", span.end - 1) } else { String::new() };
            self.bar(
                format!("{:digits$}{to:room$} {percent:6.2}%", span.start, room = digits + 1),
                games as f64 / most as f64,
            );
        }
    }

    /// A mark for each square, or for each run of squares on a track that is wider than the page.
    fn heat_strip(&mut self, landings: &[u64]) {
        const LEVELS: [char; 9] = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let (last, run) = (landings.len(), landings.len().div_ceil(self.width.clamp(12, 72) - 2));
        let heats: Vec<f64> = landings
            .chunks(run)
            .map(|run| run.iter().sum::<u64>() as f64 / run.len() as f64)
            .collect();
        let hottest = heats.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let strip: String =
            heats.iter().map(|heat| LEVELS[(heat / hottest * 8.0).ceil() as usize]).collect();
        let ruler: String =
            (0..heats.len()).step_by(10).map(|mark| format!("{:<10}", mark * run + 1)).collect();
        say!(self, "Paradas por casa, de 1 a {last}", "Landings on each square, from 1 to {last}");
        self.line(format_args!("  {strip}\n  {}", ruler.trim_end()));
    }

    fn bar(&mut self, label: String, share: f64) {
        let length = BAR.min(self.width.saturating_sub(label.chars().count() + 4));
        let full = (share.clamp(0.0, 1.0) * length as f64).round() as usize;
        self.line(format_args!("  {label}  {}{}", "█".repeat(full), "·".repeat(length - full)));
    }
}
