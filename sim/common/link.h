// The socket to frodov. Memory images hold keys, so they never pass through a file.
//
// Each side sends parcels: a line "NAME BYTES", then the bytes. The parcel "end" is the last.
#pragma once

#include <cstdio>
#include <list>
#include <map>
#include <string>
#include <vector>

namespace frodov {

// Ends the process, with the cause in errno, unless the step has succeeded.
void require(bool succeeded, const char *step);

class Link {
 public:
  // Receives all parcels. From then on, this process ends as soon as frodov does.
  explicit Link(int socket);

  bool has(const std::string &name) const { return received_.contains(name); }
  const std::string &received(const std::string &name) const { return received_.at(name); }

  // A parcel that is an array.
  template <typename Record>
  std::vector<Record> records(const std::string &name) const {
    std::vector<Record> all(received(name).size() / sizeof(Record));
    received(name).copy(reinterpret_cast<char *>(all.data()), all.size() * sizeof(Record));
    return all;
  }

  // Collects a parcel in memory, until send_replies.
  std::FILE *reply(const char *name);
  void send_replies();

 private:
  struct Reply {
    const char *name;
    std::FILE *file = nullptr;
    char *data = nullptr;
    size_t bytes = 0;
  };

  int socket_;
  std::map<std::string, std::string> received_;
  std::list<Reply> replies_;
};

}  // namespace frodov
