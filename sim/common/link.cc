#include "link.h"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <thread>

namespace frodov {

void require(bool succeeded, const char *step) {
  if (succeeded) return;
  std::perror(step);
  std::exit(EXIT_FAILURE);
}

namespace {

// frodov sends nothing more, so the read returns only when it is gone, even if by SIGKILL.
void exit_on_hang_up(int socket) {
  char byte;
  while (read(socket, &byte, 1) < 0 && errno == EINTR) continue;
  _exit(EXIT_FAILURE);
}

}  // namespace

Link::Link(int socket) : socket_(socket) {
  std::FILE *input = fdopen(dup(socket), "rb");
  require(input, "opening the link");
  while (!has("end")) {
    char name[16];
    size_t bytes;
    require(std::fscanf(input, "%15s %zu%*c", name, &bytes) == 2, "reading a parcel's name");
    std::string &parcel = received_[name] = std::string(bytes, 0);
    require(std::fread(parcel.data(), 1, bytes, input) == bytes, name);
  }
  std::fclose(input);
  std::thread(exit_on_hang_up, socket).detach();
}

std::FILE *Link::reply(const char *name) {
  Reply &reply = replies_.emplace_back(Reply{name});
  reply.file = open_memstream(&reply.data, &reply.bytes);
  require(reply.file, name);
  return reply.file;
}

void Link::send_replies() {
  require(std::fflush(stdout) == 0 && !std::ferror(stdout), "writing the console");
  std::FILE *output = fdopen(dup(socket_), "wb");
  require(output, "opening the link");
  for (Reply &reply : replies_) {
    require(!std::ferror(reply.file) && std::fclose(reply.file) == 0, reply.name);
    std::fprintf(output, "%s %zu\n", reply.name, reply.bytes);
    std::fwrite(reply.data, 1, reply.bytes, output);
    std::free(reply.data);
  }
  replies_.clear();
  std::fputs("end 0\n", output);
  require(!std::ferror(output) && std::fclose(output) == 0, "sending the replies");
}

}  // namespace frodov
