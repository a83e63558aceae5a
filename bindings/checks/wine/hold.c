// hold FILE COMMAND: keeps a file open as an antivirus does, until a second after the command has begun to replace it.
#include <windows.h>

static int files_here(void) {
    WIN32_FIND_DATAA found;
    HANDLE search = FindFirstFileA("*", &found);
    int count = 1;
    while (FindNextFileA(search, &found)) count++;
    FindClose(search);
    return count;
}

int main(int count, char **arguments) {
    STARTUPINFOA start = {.cb = sizeof start};
    PROCESS_INFORMATION child;
    if (count != 3) return 2;
    int before = files_here();
    HANDLE file = CreateFileA(arguments[1], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) return 2;
    if (!CreateProcessA(NULL, arguments[2], NULL, NULL, TRUE, 0, NULL, NULL, &start, &child)) return 2;

    // The new save is first written beside the old.
    while (files_here() == before && WaitForSingleObject(child.hProcess, 1) == WAIT_TIMEOUT) continue;
    if (WaitForSingleObject(child.hProcess, 1000) != WAIT_TIMEOUT) return 3;
    CloseHandle(file);
    DWORD status;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
