#include "support/tour.h"
static void v(const char *s, GtkWidget *w){}
int main(int argc,char**argv){test_window_init(&argc,&argv);test_tour(1024,600,v);return 0;}
