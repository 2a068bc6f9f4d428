#include "stdio.h"
#include "stdlib.h"
#include "malloc.h"
#define OK 1
#define ERROR 0
typedef int Status;
typedef struct QNode{int x,y,s;struct QNode *next;}QNode,*QueuePtr;
typedef struct{QueuePtr front,rear;}LinkQueue;
Status EnQueue(LinkQueue *Q,int x,int y,int s)
{QueuePtr p=(QueuePtr)malloc(sizeof(QNode));
 if(!p)return ERROR;
 p->x=x;p->y=y;p->s=s;p->next=NULL;Q->rear->next=p;Q->rear=p;return OK;}
void main()
{int a[10][10],n,i,j;QNode head;LinkQueue Q;QueuePtr p;
 /* clrscr(); */
 scanf("%d",&n);for(i=0;i<n;i++)for(j=0;j<n;j++)scanf("%d",&a[i][j]);
 Q.front=Q.rear=&head;EnQueue(&Q,1,1,0);
 for(p=head.next;p;p=p->next)
  {if(a[p->x][p->y])continue;
   a[p->x][p->y]=2;
   if(p->x==n-2&&p->y==n-2){printf("%d",p->s);exit(0);}
   for(i=-1;i<2;i+=2){EnQueue(&Q,p->x+i,p->y,p->s+1);EnQueue(&Q,p->x,p->y+i,p->s+1);}}
 printf("No solution");
 /* getch(); */
 exit(0);
}
