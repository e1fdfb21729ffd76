#include "cli/games/typed_lines.hpp"

#include <unistd.h>

#include "cards/reader.hpp"
#include "text/vocabulary.hpp"
#include "text/words.hpp"

namespace faceup::cli {

std::optional<Word> take_command(std::string_view& line) {
  // No short form may be a rank.
  static const core::Vocabulary kWords{"hint h ? подсказка совет п ipucu",
                                       "undo u back takeback take_back назад отмена н geri",
                                       "cards unseen карты kartlar",
                                       "save сохрани||ть saxla",
                                       "review разбор təhlil",
                                       "help помощь справка kömək",
                                       "quit exit выход выйти çıx",
                                       "yes y да bəli hə",
                                       "no n нет xeyr yox",
                                       "skip end пропусти||ть конец keç son",
                                       "why w почему niyə",
                                       "moves m history ходы gedişlər",
                                       "resign give_up сдаюсь сдаться təslim",
                                       "tutor наставник müəllim",
                                       "from retry заново yenidən",
                                       "hide скрыть gizlət",
                                       "show показать göstər"};
  std::string_view rest = line;
  const std::optional<int> number = core::starts_with_card(line) ? std::nullopt : kWords.take(rest);
  if (!number) return std::nullopt;
  const auto word = static_cast<Word>(*number);
  const bool takes_more =
      word == Word::kSave || word == Word::kWhy || word == Word::kFrom || word == Word::kTutor;
  if (word == Word::kWhy && core::trim(rest) == "?") rest = {};
  if (!takes_more && core::has_token(rest)) return std::nullopt;
  line = core::trim(rest);
  return word;
}

Keyboard::Keyboard(Session& session)
    : session_(session), input_(std::nullopt, session), prompts_(isatty(STDIN_FILENO) != 0) {}

std::optional<std::string_view> Keyboard::next_line() {
  if (prompts_) session_.output().write("> ");
  const std::optional<std::string_view> line = input_.lines().next();
  if (!line && prompts_) session_.output().write("\n");
  return line ? std::optional(core::trim(*line)) : std::nullopt;
}

}  // namespace faceup::cli
