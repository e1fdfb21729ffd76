#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <utility>

#include "api/errors.hpp"
#include "cli/input.hpp"
#include "cli/session.hpp"
#include "cli/status.hpp"
#include "engine/batch.hpp"
#include "text/text_sink.hpp"

namespace faceup::cli {

// What a command has to say about one item of its input.
struct Reply {
  std::string answer{};     // for standard output, with its newline
  std::string complaint{};  // for standard error, if the item was bad: see Input::locate
  Status status = Status::kAnswered;
  // In place of an answer that is too long for the memory: what writes it, and the bytes that this holds.
  std::function<void(const core::TextSink&)> write_answer{};
  std::size_t writer_bytes = 0;

  void print_answer(Output& output) const {
    output.write(answer);
    if (write_answer) write_answer([&output](std::string_view piece) { output.write(piece); });
  }
};

// The reply to a bad item, which keeps its place among JSON's answers.
inline Reply refusal(const core::InputError& error, const Input& input, const Session& session, bool json) {
  return {json ? core::api::error_json(error).line() : "", input.locate(session.say(error), error.line()),
          Status::kFailed};
}

template <class Item>
using ReplyBatch = core::engine::Batch<Item, Reply>;

// Answers all of `input` on several threads, in order, and returns the worst status of a reply.
// `read` submits the items to the batch that it is given, and `work` answers one. If `read` throws,
// the items before are still answered, and then the run ends.
template <class Item>
Status stream_replies(Input& input, Session& session, const core::engine::Resources& resources,
                      const std::function<void(ReplyBatch<Item>&)>& read,
                      std::function<Reply(Item&, core::engine::Worker&)> work) {
  Output& output = session.output();
  Status status = Status::kAnswered;
  const auto deliver = [&](Reply& reply) {
    reply.print_answer(output);
    if (!reply.complaint.empty()) output.complain(reply.complaint);
    status = worse(status, reply.status);
  };
  const auto tick = [&](const core::engine::BatchProgress& progress) {
    if (progress.busy) {
      session.tick(progress.nodes, progress.answered);
    } else {
      session.tick_idle();
    }
  };
  ReplyBatch<Item> batch(resources, {.work = std::move(work),
                                     .deliver = deliver,
                                     .bytes_of =
                                         [](const Reply& reply) {
                                           return reply.answer.capacity() + reply.complaint.capacity() +
                                                  reply.writer_bytes;
                                         },
                                     .caught_up = [&] { output.flush(); },
                                     .tick = tick});
  input.on_wait([&] { batch.idle(); });
  try {
    read(batch);
  } catch (const core::InputError& error) {
    batch.finish();
    input.fail(error);
  } catch (const ReadFailure&) {
    batch.finish();
    throw;
  }
  batch.finish();
  return status;
}

}  // namespace faceup::cli
