//! Odds, hints and simulations, for people to read.

use super::{Page, seat_name};
use crate::analysis::{Choice, Odds, Share, Tally};
use crate::game::Game;
use crate::game::race::Square;
use crate::play::Table;
use crate::text::{columns, pad, plural};

const BAR: usize = 30;
const HISTOGRAM_ROWS: usize = 8;

impl Page {
    pub fn odds(&mut self, table: &Table, odds: &Odds) {
        match odds.games {
            None => say!(self, ["Chances de vitória (exatas)"], ["Chances of winning (exact)"]),
            Some(games) => say!(
                self,
                ["Chances de vitória (estimadas em ", games, " jogos, margem de 95%)"],
                ["Chances of winning (estimated from ", games, " games, 95% margin)"]
            ),
        }
        self.shares(table, odds.shares.iter().copied().enumerate());
        if let Some(mean) = odds.mean_rolls.map(|mean| format!("{mean:.4}")) {
            say!(
                self,
                ["Jogadas até o fim, em média: ", mean],
                ["Rolls to the finish, on average: ", mean]
            );
        }
        if odds.games.is_some() {
            self.policy(&table.game);
        }
    }

    pub fn hint(&mut self, table: &Table, choices: &[Choice]) {
        let ranking: Vec<_> = choices.iter().map(|it| (it.seat, it.share)).collect();
        let (lang, game) = (self.lang, &table.game);
        let name = |seat| seat_name(table, seat, lang);
        let who = name(game.turn());
        let method = if ranking.iter().all(|(_, share)| share.margin == 0.0) {
            lang.pick("exata", "exact")
        } else {
            lang.pick("estimada, margem de 95%", "estimated, 95% margin")
        };
        say!(
            self,
            ["Chance de ", who, " (", method, "), se voltar ao início:"],
            ["Chance of ", who, " (", method, "), after sending back:"]
        );
        self.shares(table, ranking.iter().copied());
        for pair in ranking.windows(2).filter(|pair| pair[0].1.is_close_to(pair[1].1)) {
            let (a, b) = (name(pair[0].0), name(pair[1].0));
            say!(
                self,
                ["Não dá para distinguir ", a, " de ", b, "."],
                [a, " and ", b, " cannot be told apart."]
            );
        }
        self.policy(game);
    }

    /// `asked` is how many games were wanted, which an interrupted run falls short of.
    pub fn simulation(&mut self, table: &Table, tally: &Tally, asked: u64) {
        let games = tally.games();
        if games < asked {
            say!(
                self,
                ["Interrompido após ", games, " de ", asked, " jogos."],
                ["Stopped after ", games, " of ", asked, " games."]
            );
        }
        let s = plural(games);
        say!(
            self,
            ["Vitórias em ", games, " jogo", s, " (margem de 95%)"],
            ["Wins in ", games, " game", s, " (95% margin)"]
        );
        self.shares(table, tally.shares().into_iter().enumerate());
        self.policy(&table.game);
        let mean = format!("{:.2}", tally.mean_rolls());
        let median = tally.percentile(50);
        let p99 = tally.percentile(99);
        say!(
            self,
            [
                "Duração em jogadas (média: ",
                mean,
                ", mediana: ",
                median,
                ", percentil 99: ",
                p99,
                ")"
            ],
            [
                "Length in rolls (mean: ",
                mean,
                ", median: ",
                median,
                ", 99th percentile: ",
                p99,
                ")"
            ]
        );
        self.histogram(tally);
        self.heat_strip(&tally.landings[1..]);
    }

    fn shares(&mut self, table: &Table, shares: impl Iterator<Item = (usize, Share)>) {
        let room = table.names.values().map(|name| columns(name)).fold(8, usize::max);
        for (seat, Share { win, margin, certain }) in shares {
            let margin = if margin > 0.0 {
                format!(" ± {:.2}", (margin * 100.0).max(0.01))
            } else {
                String::new()
            };
            let who = pad(&self.who(table, seat).to_string(), room, ' ');
            self.bar(format!("{who} {}{margin}", percent(win, certain)), win);
        }
    }

    fn policy(&mut self, game: &Game) {
        if matches!(game, Game::Race(race) if race.track().sorts().any(|sort| sort == Square::SendBack))
            && game.seats() > 2
        {
            say!(
                self,
                ["Supõe que todos mandam de volta o adversário mais adiantado."],
                ["Assumes that everybody sends back the opponent furthest ahead."]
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
        let most = counts.iter().copied().max().unwrap_or(1);
        let digits = tally.lengths.len().to_string().len();
        for (span, games) in spans.into_iter().zip(counts) {
            let percent =
                percent(games as f64 / tally.games() as f64, games == 0 || games == tally.games());
            let to = if span.len() > 1 { format!("-{}", span.end - 1) } else { String::new() };
            self.bar(
                format!("{:digits$}{to:room$} {percent}", span.start, room = digits + 1),
                games as f64 / most as f64,
            );
        }
    }

    /// A mark for each square, or for each run of squares on a track that is wider than the page.
    fn heat_strip(&mut self, landings: &[u64]) {
        const LEVELS: [char; 9] = ['·', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
        let (last, run) = (landings.len(), landings.len().div_ceil(self.width().clamp(12, 72) - 2));
        let heats: Vec<f64> = landings
            .chunks(run)
            .map(|run| run.iter().sum::<u64>() as f64 / run.len() as f64)
            .collect();
        let hottest = heats.iter().copied().fold(f64::MIN_POSITIVE, f64::max);
        let strip: String =
            heats.iter().map(|heat| LEVELS[(heat / hottest * 8.0).ceil() as usize]).collect();
        let ruler: String =
            (0..heats.len()).step_by(10).map(|mark| format!("{:<10}", mark * run + 1)).collect();
        say!(
            self,
            ["Paradas por casa, de 1 a ", last],
            ["Landings on each square, from 1 to ", last]
        );
        self.line(format!("  {strip}\n  {}", ruler.trim_end()));
    }

    fn bar(&mut self, label: String, share: f64) {
        let length = BAR.min(self.width().saturating_sub(columns(&label) + 4));
        let full = (share.clamp(0.0, 1.0) * length as f64).round() as usize;
        self.line(format!("  {label}  {}{}", "█".repeat(full), "·".repeat(length - full)));
    }
}

/// A share in seven columns. Only one that is `certain` may read as all or nothing.
fn percent(share: f64, certain: bool) -> String {
    match format!("{:6.2}%", share.abs() * 100.0) {
        text if text == "100.00%" && !certain => ">99.99%".into(),
        text if text == "  0.00%" && !certain => " <0.01%".into(),
        text => text,
    }
}
