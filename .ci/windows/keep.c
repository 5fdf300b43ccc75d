/* Keeps Wine and its desktop running, so that each call need not start them again. */
#include <windows.h>

int main(void) {
    GetDesktopWindow();
    Sleep(INFINITE);
}
