// Gives a pixel its depth and nothing else.
void main() {}
