int main(){ printf("hello")
