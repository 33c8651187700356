/* Textbooks for Windows include this, and contest programs use nothing from it. */
