// Prints the stack when a probe dies by a signal, then lets the signal take its course.
#pragma once

#include <execinfo.h>
#include <link.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

namespace crash_report {

inline void stage(const char* name) {
  dprintf(STDERR_FILENO, "\n@@stage %s\n", name);
}

// Prints "@@TAG FILE(+0xOFFSET)", which addr2line can read whatever the load address was.
inline void print_address(const char* tag, const void* address) {
  struct Query { const char* tag; ElfW(Addr) address; } query{tag, (ElfW(Addr))address};
  dl_iterate_phdr(
      [](dl_phdr_info* object, size_t, void* data) {
        const Query& query = *static_cast<Query*>(data);
        const ElfW(Addr) offset = query.address - object->dlpi_addr;
        for (int i = 0; i < object->dlpi_phnum; ++i) {
          const ElfW(Phdr)& segment = object->dlpi_phdr[i];
          if (segment.p_type != PT_LOAD || offset - segment.p_vaddr >= segment.p_memsz) continue;
          static char self[4096];
          if (!self[0] && readlink("/proc/self/exe", self, sizeof self - 1) < 0) return 1;
          // No dprintf: it allocates, and the heap may be what broke.
          char line[4200];
          const int size = snprintf(line, sizeof line, "@@%s %s(+0x%lx)\n", query.tag,
                                    object->dlpi_name[0] ? object->dlpi_name : self, offset);
          return write(STDERR_FILENO, line, size) < 0 ? -1 : 1;
        }
        return 0;
      },
      &query);
}

inline void on_signal(int number) {
  void* frames[96];
  const int count = backtrace(frames, 96);
  if (write(STDERR_FILENO, "\n", 1) > 0)
    for (int i = 1; i < count; ++i) print_address("frame", frames[i]);
  raise(number);
}

inline void install() {
  // The first backtrace() loads libgcc, which a signal handler must not do.
  void* warm_up[1];
  backtrace(warm_up, 1);
  // A stack of its own, so that endless recursion can be reported too.
  static char memory[1 << 17];
  stack_t stack{memory, 0, sizeof memory};
  sigaltstack(&stack, nullptr);
  struct sigaction action {};
  action.sa_handler = on_signal;
  action.sa_flags = SA_ONSTACK | SA_RESETHAND | SA_NODEFER;
  const int fatal[] = {SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP};
  for (int number : fatal) sigaction(number, &action, nullptr);
}

}  // namespace crash_report
